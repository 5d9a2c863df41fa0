// Every public item of this release, with its type. Written by tests/released/make.

traits! {
    Attribute {
        Clone,
        Copy,
        Debug,
        DeserializeOwned,
        Eq,
        Ord,
        PartialEq,
        PartialOrd,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    BodyId {
        Clone,
        Copy,
        Debug,
        DeserializeOwned,
        Eq,
        Hash,
        Ord,
        PartialEq,
        PartialOrd,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Bot {
        Debug,
        Default,
        RefUnwindSafe,
        UnwindSafe,
    }
    Bounty {
        Clone,
        Copy,
        Debug,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Build {
        Clone,
        Copy,
        Debug,
        Default,
        Eq,
        PartialEq,
        RefUnwindSafe,
        UnwindSafe,
    }
    BuildingView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Cause {
        Clone,
        Debug,
        DeserializeOwned,
        Display,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    CircleView {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Command {
        Clone,
        Copy,
        Debug,
        Eq,
        PartialEq,
        RefUnwindSafe,
        UnwindSafe,
    }
    CompanionView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    ConveyorView<'a> {
        Clone,
        Copy,
        Debug,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    CoreState {
        Clone,
        Copy,
        Debug,
        DeserializeOwned,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Danger {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Desync {
        Clone,
        Copy,
        Debug,
        Display,
        Eq,
        Error,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Door {
        Clone,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    DoorElite {
        Clone,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    DoorPrize {
        Clone,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    EliteView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Enclosure {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    EnemyView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Event {
        Clone,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Input {
        Clone,
        Copy,
        Debug,
        Default,
        Eq,
        PartialEq,
        RefUnwindSafe,
        UnwindSafe,
    }
    MarkerView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Means {
        Clone,
        Copy,
        Debug,
        DeserializeOwned,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    MutationCard {
        Clone,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Offer {
        Clone,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Outcome {
        Clone,
        Debug,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Overtime {
        Clone,
        Copy,
        Debug,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    PartView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Phase {
        Clone,
        Copy,
        Debug,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    PickupView {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    PlayerView {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    PowerView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        UnwindSafe,
    }
    PropView<'a> {
        Clone,
        Copy,
        Debug,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Refusal {
        Clone,
        Copy,
        Debug,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Replay {
        Clone,
        Debug,
        RefUnwindSafe,
        UnwindSafe,
    }
    ReplayError {
        Clone,
        Debug,
        Display,
        Eq,
        Error,
        PartialEq,
        RefUnwindSafe,
        UnwindSafe,
    }
    Role {
        Clone,
        Copy,
        Debug,
        Default,
        DeserializeOwned,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    RoomReport {
        Clone,
        Debug,
        Default,
        DeserializeOwned,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Run {
        Clone,
        Debug,
        RefUnwindSafe,
        UnwindSafe,
    }
    Seat {
        Clone,
        Copy,
        Debug,
        Default,
        DeserializeOwned,
        Display,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    SeatReport {
        Clone,
        Debug,
        Default,
        DeserializeOwned,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    SeatSummary {
        Clone,
        Debug,
        DeserializeOwned,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Setup {
        Clone,
        Debug,
        DeserializeOwned,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    SetupError {
        Clone,
        Debug,
        Display,
        Eq,
        Error,
        PartialEq,
        RefUnwindSafe,
        UnwindSafe,
    }
    Shield {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    ShotView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Skill {
        Clone,
        Copy,
        Debug,
        Default,
        DeserializeOwned,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    SpellView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Standing {
        Clone,
        Copy,
        Debug,
        DeserializeOwned,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Stat {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        UnwindSafe,
    }
    StatusView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Summary {
        Clone,
        Debug,
        DeserializeOwned,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Tables {
        Clone,
        Debug,
        RefUnwindSafe,
        UnwindSafe,
    }
    TablesBuilder {
        Clone,
        Debug,
        Default,
        RefUnwindSafe,
        UnwindSafe,
    }
    TablesError {
        Clone,
        Debug,
        Display,
        Error,
        RefUnwindSafe,
        UnwindSafe,
    }
    Team {
        Clone,
        Copy,
        Debug,
        DeserializeOwned,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Telegraph {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Ticks {
        Clone,
        Copy,
        Debug,
        Default,
        DeserializeOwned,
        Display,
        Eq,
        Ord,
        PartialEq,
        PartialOrd,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    TwistView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    UpgradeCard {
        Clone,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    Vec2 {
        Clone,
        Copy,
        Debug,
        Default,
        DeserializeOwned,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    View<'a> {
        Clone,
        Copy,
        Debug,
        RefUnwindSafe,
        UnwindSafe,
    }
    Walls {
        Clone,
        Debug,
        PartialEq,
        RefUnwindSafe,
        UnwindSafe,
    }
    WreckView {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    ZoneState {
        Clone,
        Copy,
        Debug,
        DeserializeOwned,
        Eq,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
    ZoneView<'a> {
        Clone,
        Copy,
        Debug,
        PartialEq,
        RefUnwindSafe,
        Serialize,
        UnwindSafe,
    }
}

fields! {
    BuildingView<'a> {
        id: BodyId,
        kind: &'a str,
        position: Vec2,
        radius: f32,
        facing: Vec2,
        life: f32,
    }
    CircleView {
        position: Vec2,
        radius: f32,
        progress: f32,
    }
    CompanionView<'a> {
        id: BodyId,
        kind: &'a str,
        position: Vec2,
        previous: Vec2,
        facing: Vec2,
    }
    ConveyorView<'a> {
        kind: &'a str,
        position: Vec2,
        velocity: Vec2,
    }
    Desync {
        second: u32,
        room: u32,
    }
    Door {
        walls: Walls,
        biome: Option<String>,
        twist: Option<String>,
        prize: Option<DoorPrize>,
        boss: Option<String>,
        elite: Option<DoorElite>,
    }
    DoorElite {
        kind: String,
        traits: Vec<String>,
        name: u16,
        card: Option<String>,
    }
    DoorPrize {
        name: String,
        bullets: u32,
        repair_percent: f32,
        rerolls: u32,
        family: Option<String>,
    }
    EliteView<'a> {
        traits: [Option<&'a str>; 2],
        name: u16,
        hunted: bool,
    }
    Enclosure {
        centre: Vec2,
        size: Vec2,
    }
    EnemyView<'a> {
        id: BodyId,
        kind: &'a str,
        state: &'a str,
        position: Vec2,
        previous: Vec2,
        velocity: Vec2,
        radius: f32,
        facing: Vec2,
        health: f32,
        max_health: f32,
        damage: f32,
        speed: f32,
        required: bool,
        airborne: bool,
        striking: bool,
        in_view: bool,
        telegraph: Option<Telegraph>,
        sweep: Option<Danger>,
        role: Role,
        phase: u32,
        summoned: bool,
        has_traits: bool,
        elite: Option<EliteView<'a>>,
        shield: Option<Shield>,
        exposed: bool,
        phases: u32,
        entrance: Option<f32>,
        part: Option<PartView<'a>>,
    }
    MarkerView<'a> {
        kind: &'a str,
        position: Vec2,
        radius: f32,
        progress: f32,
    }
    MutationCard {
        attribute: Attribute,
        percent: f32,
        before: f32,
        after: f32,
        bullets_needed: u32,
        shots_to_kill: u32,
        blow: f32,
        bounty: Bounty,
        traits: Vec<String>,
        door: Door,
    }
    Offer {
        income: u32,
        upgrades: Vec<UpgradeCard>,
        mutations: Vec<MutationCard>,
        shots_to_kill: u32,
        bullets_needed: u32,
        blow: f32,
    }
    PartView<'a> {
        owner: BodyId,
        mount: &'a str,
        anchor: Vec2,
        segment: Option<u32>,
    }
    PickupView {
        heals: bool,
        is_card: bool,
        waits: bool,
        owner: Option<Seat>,
        position: Vec2,
        previous: Vec2,
    }
    PlayerView {
        position: Vec2,
        previous: Vec2,
        velocity: Vec2,
        radius: f32,
        facing: f32,
        health: f32,
        max_health: f32,
        shot_damage: f32,
        ram_damage: f32,
        speed: f32,
        bullets: u32,
        dry: bool,
        heat: f32,
        hot: bool,
        chain: Option<u32>,
        charge: f32,
        core: CoreState,
        thrusting: bool,
        safe: bool,
        assist_percent: u8,
        cooling: f32,
        reload: Ticks,
        healing_left: f32,
        heating: f32,
        ram_heat: f32,
        spare_lives: u32,
        wreck: Option<WreckView>,
    }
    PowerView<'a> {
        school: &'a str,
        age: Ticks,
        left: Ticks,
    }
    PropView<'a> {
        kind: &'a str,
        position: Vec2,
        radius: f32,
        integrity: f32,
        fuse: Option<Ticks>,
        since_struck: Option<Ticks>,
    }
    RoomReport {
        room: u32,
        cleared: bool,
        ticks: Ticks,
        kills: u32,
        coins: u32,
        bullets: u32,
        health: u32,
        ran_dry: bool,
        max_health: u32,
        score: u32,
        mutation: Option<Attribute>,
        shots: u32,
        hits: u32,
        rams: u32,
        shutdowns: u32,
        empty_ticks: Ticks,
        overtime: bool,
        par: u32,
        traits: Vec<String>,
        damage_taken: u32,
        damage: BTreeMap<String, u32>,
        volley_kills: u32,
        casts: u32,
        releases: u32,
        built: u32,
        hot_ticks: Ticks,
        running_hot_ticks: Ticks,
        longest_chain: u32,
        median_alive: u32,
        most_alive: u32,
        layout: Option<String>,
        twist: Option<String>,
        prize: Option<String>,
        found: Option<String>,
        taken: Option<String>,
        seats: Vec<SeatReport>,
    }
    SeatReport {
        kills: u32,
        damage_taken: u32,
        wrecks: u32,
        rescues: u32,
    }
    SeatSummary {
        drone: Option<String>,
        taken: Vec<String>,
    }
    Shield {
        half_angle: f32,
        strength: f32,
        breaks: bool,
    }
    ShotView<'a> {
        weapon: &'a str,
        team: Team,
        position: Vec2,
        previous: Vec2,
        velocity: Vec2,
        radius: f32,
        damage: f32,
        seat: Option<Seat>,
        armed: bool,
        height: f32,
        landing: Option<Vec2>,
        heading: Vec2,
        curve: f32,
    }
    SpellView<'a> {
        name: &'a str,
        school: &'a str,
        heat: f32,
        left: Ticks,
        charge: f32,
    }
    Stat {
        base: f32,
        shop: f32,
        upgrades: f32,
        value: f32,
    }
    StatusView<'a> {
        kind: &'a str,
        stacks: u32,
        left: Ticks,
    }
    Summary {
        seed: String,
        outcome: Standing,
        room: u32,
        ticks: Ticks,
        coins: u64,
        score: u64,
        hash: String,
        rooms: Vec<RoomReport>,
        cause: Option<Cause>,
        tier: Option<String>,
        drone: Option<String>,
        pact_level: u32,
        taken: Vec<String>,
        sector: Option<u32>,
        players: u32,
        seats: Vec<SeatSummary>,
    }
    Telegraph {
        danger: Danger,
        progress: f32,
        left: Ticks,
    }
    Ticks {
        0: u32,
    }
    TwistView<'a> {
        kind: &'a str,
        goal: Option<(u32, u32)>,
        circle: Option<CircleView>,
        enclosure: Option<Enclosure>,
        light: Option<f32>,
        since_find: Option<Ticks>,
    }
    UpgradeCard {
        attribute: Attribute,
        price: u32,
        before: f32,
        after: f32,
        bullets_left: Option<u32>,
        bullets_needed: u32,
        shots_to_kill: u32,
        ram_damage: f32,
    }
    Vec2 {
        x: f32,
        y: f32,
    }
    WreckView {
        charge: f32,
        reach: f32,
    }
    ZoneView<'a> {
        kind: &'a str,
        team: Team,
        position: Vec2,
        radius: f32,
        state: ZoneState,
        progress: f32,
        left: Ticks,
        lasts: Ticks,
        danger: Option<Danger>,
        hazard: bool,
    }
}

variants! {
    Attribute {
        Health,
        Damage,
        Speed,
    }
    Bounty {
        None,
        Coins { 0: u32 },
        Bullets { 0: u32 },
    }
    Build {
        Damage,
        Health,
        Speed,
        Mixed,
    }
    Cause {
        Enemy { 0: String },
        Hazard { 0: String },
        OwnDoing,
        Overtime,
        Abandoned,
    }
    Command {
        Take { 0: u8 },
        SkipVault,
        Reroll,
        Upgrade { 0: Attribute },
        SkipUpgrade,
        Mutate { 0: Attribute },
        Assist { 0: u8 },
        Abandon,
    }
    CoreState {
        Online,
        Shutdown,
        Recovering { left: Ticks },
    }
    Danger {
        Dash { path: Vec2, speed: f32 },
        Shots { direction: Vec2, half_angle: f32, count: u32, speed: f32, spin: f32 },
        Beams { path: Vec2, half_angle: f32, count: u32, width: f32, spin: f32 },
        Blast { centre: Vec2, radius: f32, delay: Ticks },
        Arrival { at: Vec2 },
        Unknown,
    }
    Event {
        RoomEntered { room: u32 },
        FightStarted,
        WaveStarted { wave: u32 },
        Marked { at: Vec2 },
        Spawned { id: BodyId, kind: String, role: Role, at: Vec2, summoned: bool },
        WoundUp { id: BodyId, at: Vec2, kind: String, state: String },
        Charged { id: BodyId, at: Vec2 },
        Fired { id: BodyId, team: Team, weapon: String, at: Vec2, direction: Vec2 },
        DryFired { seat: Seat },
        ShotHitWall { team: Team, at: Vec2, direction: Vec2 },
        Traced { team: Team, weapon: String, from: Vec2, to: Vec2, radius: f32 },
        Charging { seat: Seat },
        Exploded { team: Team, at: Vec2, radius: f32, facing: Vec2, half_angle: f32, harmless: bool, by: Option<String> },
        Beamed { team: Team, from: Vec2, to: Vec2, width: f32, by: Option<String> },
        Pulled { team: Team, at: Vec2, radius: f32 },
        RelicActed { relic: String, at: Vec2, facing: Vec2 },
        Arced { team: Team, from: Vec2, to: Vec2, by: Option<String> },
        ZoneOpened { team: Team, at: Vec2, radius: f32, kind: String },
        Teleported { id: BodyId, from: Vec2, to: Vec2 },
        Vanished { id: BodyId, at: Vec2 },
        Crashed { id: BodyId, at: Vec2 },
        PhaseBegan { id: BodyId, at: Vec2, phase: u32 },
        Awoke { id: BodyId, at: Vec2 },
        PartBroken { id: BodyId, owner: BodyId, kind: String, at: Vec2, radius: f32 },
        PartLost { id: BodyId, owner: BodyId, kind: String, at: Vec2, radius: f32 },
        ShotSplit { team: Team, weapon: String, at: Vec2 },
        Blocked { id: BodyId, at: Vec2, direction: Vec2 },
        Healed { id: BodyId, at: Vec2, amount: f32 },
        StatusGained { id: BodyId, status: String, at: Vec2 },
        OrbAppeared { at: Vec2 },
        EliteArrived { id: BodyId, at: Vec2 },
        CardDropped { at: Vec2 },
        CircleFilled { at: Vec2, radius: f32 },
        ConvoySetOff { at: Vec2 },
        WallsClosing,
        GoalMet,
        PrizeWon { name: String },
        ParReached,
        Rammed { seat: Seat, id: BodyId, at: Vec2 },
        EnemyHurt { id: BodyId, at: Vec2, direction: Vec2, damage: f32, means: Means, critical: bool },
        Killed { id: BodyId, kind: String, role: Role, at: Vec2, radius: f32, coins: u32, score: u32, penalty: u32 },
        PlayerHurt { seat: Seat, damage: f32, cause: Cause, means: Means },
        RanDry { seat: Seat },
        BulletCollected { seat: Seat, at: Vec2 },
        RanHot { seat: Seat, at: Vec2 },
        ChainGrew { seat: Seat, links: u32, at: Vec2 },
        ChainEnded { seat: Seat, links: u32 },
        CoreWarning { seat: Seat },
        CoreShutdown { seat: Seat, at: Vec2, vent_radius: f32 },
        CoreRecovering { seat: Seat },
        CoreReady { seat: Seat },
        OvertimeWarning,
        RoomCleared { room: u32 },
        IncomePaid { seat: Seat, bullets: u32 },
        Cast { seat: Seat, spell: String, school: String, at: Vec2 },
        SpellReady { seat: Seat, slot: usize },
        PowerReleased { seat: Seat, school: String, at: Vec2 },
        Built { id: BodyId, kind: String, at: Vec2 },
        Collapsed { id: BodyId, at: Vec2 },
        PropStruck { kind: String, at: Vec2, direction: Vec2 },
        PropBounced { kind: String, at: Vec2, direction: Vec2 },
        PropLit { kind: String, at: Vec2 },
        PropBroke { kind: String, at: Vec2 },
        Revived { seat: Seat, at: Vec2 },
        Wrecked { seat: Seat, at: Vec2 },
        Restarted { seat: Seat, by: Option<Seat>, at: Vec2 },
        VaultDealt { seat: Seat, again: bool },
        CardTaken { seat: Seat, name: String },
        Upgraded { seat: Seat, attribute: Attribute },
        Refused { seat: Seat, why: Refusal },
        RunEnded { outcome: Outcome },
    }
    Means {
        Shot,
        Ram,
        Melee,
        Blast,
        Status,
    }
    Outcome {
        Victory,
        Defeat { 0: Cause },
    }
    Overtime {
        Warning,
        Hurting,
    }
    Phase {
        Approach,
        Fight,
        Cleared,
        Vault,
        Upgrade,
        Mutate,
        Over,
        Waiting,
    }
    Refusal {
        NotNow,
        TooFewBullets,
        OutOfRange,
    }
    ReplayError {
        NotAReplay,
        Newer,
        TooLarge { 0: &'static str },
        Damaged { 0: String },
    }
    Role {
        Regular,
        Boss,
        Bonus,
        Avoid,
        Missile,
        Monolith,
        Block,
        Part,
    }
    Skill {
        Novice,
        Average,
        Expert,
    }
    Standing {
        Victory,
        Defeat,
        Unfinished,
    }
    Team {
        Player,
        Hostile,
    }
    ZoneState {
        Resting,
        Warning,
        Acting,
    }
}

constants! {
    Attribute {
        ALL: [Attribute; 3],
    }
    BodyId {
        PLAYER: BodyId,
    }
    Build {
        ALL: &[Build],
    }
    Seat {
        FIRST: Seat,
        ALL: [Seat; 4],
    }
    Skill {
        ALL: &[Skill],
    }
    Ticks {
        ZERO: Ticks,
        ONE: Ticks,
    }
    Vec2 {
        ZERO: Vec2,
        RIGHT: Vec2,
    }
}

functions! {
    Attribute {
        name(a0: Attribute) -> &'static str;
    }
    Bot {
        new(a0: Build, a1: Skill) -> Bot;
        favouring(a0: Bot, a1: &'a str) -> Bot;
        input(a0: &'a mut Bot, a1: View<'a>) -> Input;
        play(a0: &'a mut Bot, a1: &'a mut Run);
        play_until(a0: &'a mut Bot, a1: &'a mut Run, a2: Ticks);
    }
    Build {
        name(a0: Build) -> &'static str;
    }
    Event {
        seat(a0: &'a Event) -> Option<Seat>;
    }
    Input {
        idle() -> Input;
        moving(a0: Input, a1: Vec2) -> Input;
        aiming(a0: Input, a1: Vec2) -> Input;
        firing(a0: Input, a1: bool) -> Input;
        thrusting(a0: Input, a1: bool) -> Input;
        building(a0: Input, a1: bool) -> Input;
        casting(a0: Input, a1: usize, a2: bool) -> Input;
        commanding(a0: Input, a1: Command) -> Input;
        is_firing(a0: Input) -> bool;
        is_thrusting(a0: Input) -> bool;
        is_building(a0: Input) -> bool;
        is_casting(a0: Input, a1: usize) -> bool;
        movement(a0: Input) -> Vec2;
        aim_angle(a0: Input) -> f32;
        aim_reach(a0: Input) -> f32;
        command(a0: Input) -> Option<Command>;
    }
    Phase {
        is_at_cards(a0: Phase) -> bool;
    }
    Replay {
        to_bytes(a0: &'a Replay) -> Vec<u8>;
        from_bytes(a0: &'a [u8]) -> Result<Replay, ReplayError>;
        verify(a0: &'a Replay) -> Result<Run, Desync>;
        seek(a0: &'a Replay, a1: Ticks) -> Result<Run, Desync>;
        of(a0: &'a Run) -> Replay;
        tables(a0: &'a Replay) -> &'a Tables;
        setup(a0: &'a Replay) -> &'a Setup;
        inputs(a0: &'a Replay) -> &'a [Input];
        inputs_of(a0: &'a Replay, a1: Seat) -> &'a [Input];
        summary(a0: &'a Replay) -> &'a Summary;
    }
    RoomReport {
        met_par(a0: &'a RoomReport) -> bool;
    }
    Run {
        new(a0: &'a Tables, a1: Setup) -> Result<Run, SetupError>;
        step(a0: &'a mut Run, a1: impl Into<Input>) -> &'a [Event];
        step_all(a0: &'a mut Run, a1: &'a [Input]) -> &'a [Event];
        seats(a0: &'a Run) -> impl Iterator<Item = Seat> + Clone;
        outcome(a0: &'a Run) -> Option<&'a Outcome>;
        tick(a0: &'a Run) -> Ticks;
        hash(a0: &'a Run) -> u64;
        tables(a0: &'a Run) -> &'a Tables;
        setup(a0: &'a Run) -> &'a Setup;
        view(a0: &'a Run) -> View<'a>;
    }
    Seat {
        index(a0: Seat) -> usize;
        number(a0: Seat) -> u8;
        body(a0: Seat) -> BodyId;
    }
    Setup {
        new(a0: impl Into<String>) -> Setup;
        stage(a0: &'a Tables, a1: u32) -> Setup;
        daily(a0: &'a Tables, a1: &'a str) -> Setup;
        endless(a0: Setup) -> Setup;
        seed(a0: &'a Setup) -> &'a str;
        shop(a0: Setup, a1: u32) -> Setup;
        rank(a0: Setup, a1: Attribute, a2: u32) -> Setup;
        room(a0: Setup, a1: u32) -> Setup;
        with_fitting_cards(a0: Setup) -> Setup;
        give(a0: Setup, a1: &'a str) -> Setup;
        drone(a0: Setup, a1: &'a str) -> Setup;
        until_room(a0: Setup, a1: u32) -> Setup;
        tier(a0: Setup, a1: &'a str) -> Setup;
        traits(a0: Setup, a1: &'a [&'a str]) -> Setup;
        bullets(a0: Setup, a1: u32) -> Setup;
        health(a0: Setup, a1: f32) -> Setup;
        heat(a0: Setup, a1: f32) -> Setup;
        mutation(a0: Setup, a1: Attribute) -> Setup;
        door(a0: Setup, a1: Attribute) -> Setup;
        twist(a0: Setup, a1: &'a str) -> Setup;
        player_at(a0: Setup, a1: Vec2) -> Setup;
        spawn(a0: Setup, a1: &'a str, a2: u32) -> Setup;
        place(a0: Setup, a1: &'a str, a2: Vec2) -> Setup;
        pact(a0: Setup, a1: &'a str, a2: u32) -> Setup;
        players(a0: Setup, a1: u32) -> Setup;
        drone_for(a0: Setup, a1: Seat, a2: &'a str) -> Setup;
        give_to(a0: Setup, a1: Seat, a2: &'a str) -> Setup;
        mission(a0: Setup, a1: &'a Tables, a2: u32) -> Result<Setup, SetupError>;
    }
    Shield {
        is_total(a0: Shield) -> bool;
    }
    Skill {
        name(a0: Skill) -> &'static str;
    }
    Summary {
        of(a0: &'a Run) -> Summary;
        to_json(a0: &'a Summary) -> String;
        is_victory(a0: &'a Summary) -> bool;
    }
    Tables {
        shipped() -> Tables;
        builder() -> TablesBuilder;
        number(a0: &'a Tables, a1: &'a str) -> Option<f64>;
        shop_price(a0: &'a Tables, a1: u32) -> Option<u32>;
        numeric_keys(a0: &'a Tables) -> Vec<String>;
    }
    TablesBuilder {
        path(a0: TablesBuilder, a1: impl AsRef<Path>) -> TablesBuilder;
        toml(a0: TablesBuilder, a1: &'a str, a2: &'a str) -> TablesBuilder;
        set(a0: TablesBuilder, a1: &'a str, a2: impl ToString) -> TablesBuilder;
        build(a0: &'a TablesBuilder) -> Result<Tables, TablesError>;
    }
    Ticks {
        from_seconds(a0: f32) -> Ticks;
        seconds(a0: Ticks) -> f32;
    }
    Vec2 {
        splat(a0: f32) -> Vec2;
        from_angle(a0: f32) -> Vec2;
        angle(a0: Vec2) -> f32;
        dot(a0: Vec2, a1: Vec2) -> f32;
        length_squared(a0: Vec2) -> f32;
        length(a0: Vec2) -> f32;
        distance(a0: Vec2, a1: Vec2) -> f32;
        unit_or(a0: Vec2, a1: Vec2) -> Vec2;
        unit(a0: Vec2) -> Vec2;
        capped(a0: Vec2, a1: f32) -> Vec2;
        rotated(a0: Vec2, a1: Vec2) -> Vec2;
        lerp(a0: Vec2, a1: Vec2, a2: f32) -> Vec2;
    }
    View {
        player(a0: View<'a>) -> PlayerView;
        enemies(a0: View<'a>) -> impl Iterator<Item = EnemyView<'a>>;
        statuses(a0: View<'a>) -> Vec<(BodyId, StatusView<'a>)>;
        boons(a0: View<'a>) -> Vec<(&'a str, u32)>;
        vault(a0: View<'a>) -> Vec<&'a str>;
        rerolls(a0: View<'a>) -> u32;
        carried(a0: View<'a>) -> Vec<&'a str>;
        drone(a0: View<'a>) -> Option<&'a str>;
        building(a0: View<'a>) -> Option<(&'a str, u32)>;
        buildings(a0: View<'a>) -> impl Iterator<Item = BuildingView<'a>>;
        companions(a0: View<'a>) -> impl Iterator<Item = CompanionView<'a>>;
        spells(a0: View<'a>) -> impl Iterator<Item = SpellView<'a>>;
        orbs(a0: View<'a>) -> impl Iterator<Item = &'a str>;
        power(a0: View<'a>) -> Option<PowerView<'a>>;
        props(a0: View<'a>) -> impl Iterator<Item = PropView<'a>>;
        conveyors(a0: View<'a>) -> impl Iterator<Item = ConveyorView<'a>>;
        has_clear_shot(a0: View<'a>, a1: Vec2, a2: Vec2) -> bool;
        seed(a0: View<'a>) -> &'a str;
        tick(a0: View<'a>) -> Ticks;
        phase(a0: View<'a>) -> Phase;
        room(a0: View<'a>) -> u32;
        is_room_unpaid(a0: View<'a>) -> bool;
        last_room(a0: View<'a>) -> u32;
        tier(a0: View<'a>) -> Option<&'a str>;
        pact_level(a0: View<'a>) -> u32;
        biome(a0: View<'a>) -> Option<&'a str>;
        bounty(a0: View<'a>) -> Bounty;
        report(a0: View<'a>) -> &'a RoomReport;
        waves(a0: View<'a>) -> (u32, u32);
        monoliths(a0: View<'a>) -> Option<(u32, u32)>;
        taken(a0: View<'a>) -> &'a [String];
        mutation(a0: View<'a>) -> Option<Attribute>;
        upgrades(a0: View<'a>) -> &'a [Option<Attribute>];
        stat(a0: View<'a>, a1: Attribute) -> Stat;
        reports(a0: View<'a>) -> impl Iterator<Item = &'a RoomReport>;
        coins(a0: View<'a>) -> u64;
        score(a0: View<'a>) -> u64;
        income(a0: View<'a>) -> u32;
        offer(a0: View<'a>) -> Option<Offer>;
        overtime(a0: View<'a>) -> Option<Overtime>;
        walls(a0: View<'a>) -> &'a Walls;
        pad(a0: View<'a>) -> Vec2;
        zones(a0: View<'a>) -> impl Iterator<Item = ZoneView<'a>>;
        shots(a0: View<'a>) -> impl Iterator<Item = ShotView<'a>>;
        pickups(a0: View<'a>) -> impl Iterator<Item = PickupView>;
        markers(a0: View<'a>) -> impl Iterator<Item = MarkerView<'a>>;
        seat(a0: View<'a>) -> Seat;
        seats(a0: View<'a>) -> impl Iterator<Item = View<'a>> + Clone;
        from_seat(a0: View<'a>, a1: Seat) -> Option<View<'a>>;
        players(a0: View<'a>) -> u32;
        door_picker(a0: View<'a>) -> View<'a>;
        door(a0: View<'a>) -> Door;
        twist(a0: View<'a>) -> Option<TwistView<'a>>;
    }
    Walls {
        size(a0: &'a Walls) -> Vec2;
        fits(a0: &'a Walls, a1: Vec2, a2: f32) -> bool;
        line_is_clear(a0: &'a Walls, a1: Vec2, a2: Vec2) -> bool;
    }
}
