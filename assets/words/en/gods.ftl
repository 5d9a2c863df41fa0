# Each biome's god has a name, and lines to say at its door, numbered from 1.
# A line has at most 60 characters.

## The god of support, who has all the time in the world.

god-icehouse = Sela the Unhurried
god-icehouse-1 = Come in. Or don't. I can wait.
god-icehouse-2 = I once hurried. It was called an avalanche.
god-icehouse-3 = You look flushed. Lie down for a century.
god-icehouse-4 = Everything keeps, here. Especially visitors.
god-icehouse-5 = Back so soon? I had not finished waving.
god-icehouse-6 = Shut the door. You are letting the warm in.

## The god of melee, who has one idea.

god-foundry = Brakka the Hammer
god-foundry-1 = Bullets! Ha! You have a perfectly good face!
god-foundry-2 = Hit it! Still there? Good! Hit it again!
god-foundry-3 = Too hot? That is how you know it is working!
god-foundry-4 = I had a thought once. I hit it.
god-foundry-5 = Come in scrap! Go out flatter scrap!
god-foundry-6 = This IS my indoor voice!

## The god of magic, for whom you are an experiment.

god-dynamo = Ixil the Curious
god-dynamo-1 = Oh good, a volunteer. Hold this wire.
god-dynamo-2 = It is perfectly safe, on average.
god-dynamo-3 = The last one exploded. Such lovely data.
god-dynamo-4 = Tell me if it tingles. Or smokes. Or both!
god-dynamo-5 = I have a theory about you. Do try to survive it.
god-dynamo-6 = The control group took the other door.

## The holy god, who keeps count.

god-sanctum = Aurel the Spotless
god-sanctum-1 = I forgive you. Once. Do not make it a habit.
god-sanctum-2 = We are not angry. We are merely radiant.
god-sanctum-3 = All are welcome. Some are then corrected.
god-sanctum-4 = The halo is a loan. Kindly do not dent it.
god-sanctum-5 = Go toward the light. No, not that light.
god-sanctum-6 = Blessed are the meek, for they wipe their feet.

## The god of defence, who gardens.

god-overgrowth = Old Mother Bramble
god-overgrowth-1 = Stand still, dear. Let me get a look at you.
god-overgrowth-2 = Mind the flowers. They haven't had lunch.
god-overgrowth-3 = All that dashing about. Put down some roots.
god-overgrowth-4 = So thin! Have you tried growing bark?
god-overgrowth-5 = Win or lose, pet, it's all good for the soil.
god-overgrowth-6 = An army came by once. Lovely roses that year.
