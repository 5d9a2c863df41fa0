# Each ending has a heading, three lines before the sun comes out, and one after.
# A line has at most 56 characters.

ending-trial = Daylight
ending-trial-1 = The gods built these rooms to find your limit.
ending-trial-2 = They have run out of rooms.
ending-trial-3 = Every door that you paid for stands open.
ending-trial-4 = It is morning, and nothing is shooting at you.

ending-campaign = World won
ending-campaign-1 = Each monolith held up a piece of the night.
ending-campaign-2 = You took them down, a bullet at a time.
ending-campaign-3 = Now the dark has nothing left to stand on.
ending-campaign-4 = It is a small world. Let the core cool.
