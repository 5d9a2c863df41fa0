//! One feat in full: what it asks, how near it is, and what it pays.

use crate::app::context::Context;
use crate::app::screens::parts::goals;
use crate::app::ui::Caption;
use crate::app::ui::{Badge, Page, Prose, body, display, within};
use crate::art::{PAINTS, Sprite, palette};
use crate::balance::schema::{Card, Feat};
use crate::balance::{Entry, Id, wording};
use crate::language::{grouped, name_of, say};
use crate::math::Rect;

pub fn lay_out<I>(page: &mut Page<'_, I>, panel: Rect, id: Id<Feat>, cx: &Context) {
    let rules = cx.rules();
    let name = rules.feat.name(id);
    let feat = &rules.feat[id];
    let look = page.looks().of::<Feat>(name);
    let progress = cx.profile().feat(name);
    page.panel(panel, look.colour);
    let style = display(20.0).coloured(look.colour);
    let title = page.fitted(&name_of(Feat::GROUP, name), style, 290.0);
    page.figure(within(panel, 18.0, 12.0, 330.0, 28.0), look.icon, title, style);

    let corner = within(panel, 352.0, 15.0, 214.0, 22.0);
    if progress.is_earned {
        let earned = Badge::new(Sprite::named("icon_check"), say!("feats-earned"), palette::HEALTH);
        page.badge(corner, earned, display(16.0).right());
    } else {
        let text = say!("count-of", done = progress.best, all = feat.goal.get());
        page.label(corner, text, body(16.0).coloured(palette::TEXT).right());
    }
    let done = if progress.is_earned { 1.0 } else { super::share_done(id, cx) };
    page.bar(within(panel, 18.0, 46.0, 548.0, 4.0), done, look.colour);

    let demand = Prose::default().then(&wording::goals::feat(rules, feat), palette::WHITE);
    let place = within(panel, 18.0, 54.0, 548.0, 54.0);
    page.prose(place, &demand, page.fitting(&demand.text, body(17.0), 14.0, place));
    let hint = goals::sentence(page, Feat::GROUP, name);
    let place = within(panel, 18.0, 108.0, 548.0, 50.0);
    page.prose(place, &hint, page.fitting(&hint.text, body(15.0), 13.0, place));

    let mut x = 18.0;
    for reward in rewards(page, feat, cx) {
        let style = display(16.0);
        let width = (page.width(&reward.text, style) + 32.0).min(210.0);
        page.badge(within(panel, x, 164.0, width, 22.0), reward, style);
        x += width + 20.0;
    }
}

fn rewards<I>(page: &Page<'_, I>, feat: &Feat, cx: &Context) -> Vec<Badge> {
    let coins = Some(feat.coins.get()).filter(|coins| *coins > 0);
    let coins = coins.map(|it| Badge::new(Sprite::named("icon_coin"), grouped(it), palette::COIN));
    let paint = feat.paint.as_ref().map(|name| {
        let colour = page.looks().emblem(PAINTS, name.as_str()).colour.mix(palette::WHITE, 0.3);
        Badge::new(Sprite::named("icon_paint"), name_of(PAINTS, name.as_str()), colour)
    });
    let drone = feat.drone.as_ref().map(|drone| {
        let name = page.words().name(cx.rules(), Card::Drone(drone.id));
        Badge::new(Sprite::named("icon_drone"), name, palette::PLAYER)
    });
    [coins, paint, drone].into_iter().flatten().collect()
}

pub fn standing(id: Id<Feat>, cx: &Context) -> Badge {
    let progress = cx.profile().feat(cx.rules().feat.name(id));
    if progress.is_earned {
        return Badge::new(Sprite::named("icon_check"), say!("feats-earned"), palette::HEALTH);
    }
    let text = say!("count-of", done = progress.best, all = cx.rules().feat[id].goal.get());
    Badge::new(Sprite::named("icon_feat"), text, palette::MUTED)
}

pub fn caption<I>(page: &Page<'_, I>, id: Id<Feat>, cx: &Context) -> Caption {
    let (name, feat) = (cx.rules().feat.name(id), &cx.rules().feat[id]);
    let demand = Prose::default().then(&wording::goals::feat(cx.rules(), feat), palette::WHITE);
    Caption {
        title: name_of(Feat::GROUP, name),
        kind: Vec::from_iter(rewards(page, feat, cx).into_iter().map(|it| format!("+{}", it.text)))
            .join(" · "),
        text: demand.above(goals::sentence(page, Feat::GROUP, name)),
        colour: page.looks().of::<Feat>(name).colour,
    }
}
