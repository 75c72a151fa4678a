//! A stand-in for the plugin: the guide's formulas, printed under the labels of `/em debug`.

pub const PREFIX: &str = "[21:14:03] [Server thread/WARN]: [EliteMobs] ";

#[derive(Clone, Copy, Debug)]
pub struct Fight {
    pub player: &'static str,
    pub mob: &'static str,
    pub level: f64,
    pub path: &'static str,
    pub health_multiplier: f64,
    pub damage_multiplier: f64,
    pub cap: f64,
    pub is_legacy: bool,
    pub party_factor: f64,
    pub to_boss: f64,
    pub to_player: f64,
    /// What the mob has lost so far.
    pub lost: f64,

    pub weapon_skill: f64,
    pub weapon_level: f64,
    pub sharpness: f64,
    pub speed: f64,
    /// An axe, a mace or a trident.
    pub is_burst: bool,
    /// The player's attribute, where it is not the weapon's speed.
    pub recharge_speed: Option<f64>,
    pub ticks: f64,
    /// Of an arrow, as a share of a full draw.
    pub velocity: Option<f64>,
    pub is_sweep: bool,
    pub potions: f64,
    pub modifier: f64,
    pub is_critical: bool,
    pub bonuses: f64,

    pub armor_skill: f64,
    pub gear_score: f64,
    pub has_armor_health: bool,
    pub extra_health: f64,
    pub falloff: f64,
    pub is_blocking: bool,
    pub is_10_9: bool,
}

/// The guide's worked examples: everything at level 25, against a mob of 20 times 70 health.
pub const MATCHED: Fight = Fight {
    player: "Alex",
    mob: "HUSK",
    level: 25.0,
    path: "NORMALIZED",
    health_multiplier: 20.0,
    damage_multiplier: 1.0,
    cap: 2048.0,
    is_legacy: false,
    party_factor: 1.0,
    to_boss: 1.0,
    to_player: 1.0,
    lost: 0.0,
    weapon_skill: 25.0,
    weapon_level: 25.0,
    sharpness: 0.0,
    speed: 1.6,
    is_burst: false,
    recharge_speed: None,
    ticks: 40.0,
    velocity: None,
    is_sweep: false,
    potions: 1.0,
    modifier: 1.0,
    is_critical: false,
    bonuses: 1.0,
    armor_skill: 25.0,
    gear_score: 25.0,
    has_armor_health: true,
    extra_health: 0.0,
    falloff: 1.0,
    is_blocking: false,
    is_10_9: false,
};

fn curve(gear: f64, level: f64) -> f64 {
    if gear <= level { 0.5 * gear / level } else { (0.5 + (gear - level) * 0.025).min(0.75) }
}

impl Fight {
    fn base_health(&self, level: f64) -> f64 {
        if self.is_legacy { 6.0 * level } else { (2.1875 * (level / 5.0).exp2()).min(self.cap) }
    }

    fn level_against(&self, skill: f64) -> f64 {
        if self.path == "SCALED" { skill } else { self.level }
    }

    fn tagged(&self, details: &str, summary: &str) -> String {
        let line = |text| format!("{PREFIX}[EM-Debug:{}] {text}\n", self.player);
        let details: String = details.lines().map(str::trim_start).map(line).collect();
        format!("{details}{PREFIX}[EM-Damage:{}] {summary}\n{}", self.player, line("═════"))
    }

    fn about_mob(&self) -> String {
        format!(
            "{} Lv{}\nPer-mob damageMultiplier={:.3} healthMultiplier={:.3}\nCombat path: {} →",
            self.mob, self.level, self.damage_multiplier, self.health_multiplier, self.path
        )
    }

    /// The lines of the formula, and its damage.
    fn formula(&self, max_health: f64) -> (String, f64) {
        let Self { weapon_skill, weapon_level, ticks, potions, .. } = *self;
        let level = self.level_against(weapon_skill);
        let base = self.base_health(level) / 3.0;
        let speed = (1.6 / self.speed).powf(if self.is_burst { 0.5 } else { 1.0 });
        let skill = ((weapon_skill - level) / 7.5).exp2();
        let weapon = 0.5 + curve(weapon_level, level);
        let charge = (ticks * self.recharge_speed.unwrap_or(self.speed) / 20.0).min(1.0);
        let (charge, charge_lines) = match self.velocity {
            Some(velocity) => (velocity, format!("× Arrow velocity = {velocity:.3}")),
            None if self.is_sweep => (1.0, "× Attack cooldown = 1.000".to_owned()),
            None => (
                charge,
                format!("× Attack cooldown = {charge:.3}\n↳ ticks since last melee hit = {ticks}"),
            ),
        };
        let recharge = self.recharge_speed.map(|speed| format!("\n↳ cooldown speed = {speed:.3}"));
        let sweep = if self.is_sweep { 0.25 } else { 1.0 };
        let sharpness = 1.0 + 0.025 * self.sharpness;
        let mut damage = base * speed * skill * weapon * charge * sweep * potions * sharpness;
        let mut lines = format!(
            "Inputs: weaponSkillLv={weapon_skill} weaponLv={} mobLv-in-formula={level}
            Base = mobHP_at_this_level
            = {base:.2}
            × Attack speed factor = {speed:.3}{}
            × Skill adjustment = 2^((skillLv − mobLv)/7.5) = {skill:.3}
            × Weapon adjustment = {weapon:.3}
            {charge_lines}
            × Sweep multiplier = {sweep:.3}
            × Potion multiplier (outgoing) = {potions:.3}
            × Equipment enchantment multiplier = {sharpness:.3}
            × Enchantment multiplier = 1.000
            × Arrow damage multiplier = 1.000
            = formulaDamage () = {damage:.2}",
            weapon_level.trunc(),
            recharge.unwrap_or_default(),
        );
        if self.path == "SCALED" {
            damage *= max_health / (self.base_health(level) * self.health_multiplier);
            lines +=
                &format!("\nActual boss max HP = {max_health:.2}\nrescaledDamage = {damage:.2}");
        }
        (lines, damage)
    }

    /// The lines of a hit on the mob, and what it applies.
    pub fn dealt(&self) -> (String, f64) {
        let Self { mob, level, path, modifier, to_boss, .. } = *self;
        let max_health =
            (self.base_health(level) * self.health_multiplier).min(self.cap) * self.party_factor;
        let health = max_health - self.lost;
        let (formula, damage) = self.formula(max_health);
        let rounded = (damage * modifier * to_boss * 100.0).round() / 100.0;
        let entering = rounded * if self.is_critical { 1.5 } else { 1.0 };
        let applied = entering * self.bonuses;
        let details = format!(
            "{formula}
            ═════ EM DAMAGE: YOU → ELITE ═════
            Target: {}
            Cause: {} bypass=false
            × damageModifier = {modifier:.3}
            × combatMultiplier = {to_boss:.3}
            = {rounded:.2}
            × Crit {}
            Damage entering: {entering:.2}
            ⇒ DAMAGE APPLIED TO MOB: {applied:.2} HP (mob has {health:.2} / {max_health:.2} HP)",
            self.about_mob(),
            if self.is_sweep { "ENTITY_SWEEP_ATTACK" } else { "ENTITY_ATTACK" },
            if self.is_critical {
                format!("(× 1.5) = {entering:.2}")
            } else {
                "= 1.000".to_owned()
            },
        );
        let summary = format!(
            "P->E target={mob} Lv{level} path={path} toEliteMultiplier={to_boss:.3} \
             finalApplied={applied:.2} mobHP={health:.1}/{max_health:.1}"
        );
        (self.tagged(&details, &summary), applied)
    }

    pub fn taken(&self) -> String {
        let Self {
            mob, path, armor_skill, gear_score, potions, damage_multiplier, to_player, ..
        } = *self;
        let level = self.level_against(armor_skill);
        let health = 20.0 + if self.has_armor_health { 2.0 * (armor_skill - 1.0) } else { 0.0 };
        let base = health / 5.0;
        let skill = ((level - armor_skill) / 7.5).exp2();
        let gear = 2.0 * (1.0 - curve(gear_score, level));
        let scaled = base * skill * gear * self.falloff;
        let uncapped = scaled.max(1.0) * potions * damage_multiplier * to_player;
        let ceiling = health + self.extra_health - 1.0;
        let capped = uncapped.min(ceiling);
        let (blocked, shield) = if self.is_blocking {
            (0.2 * capped, format!(" (× 0.20, blockingDamageReduction=0.80): {:.2}", 0.2 * capped))
        } else {
            (capped, ":".to_owned())
        };
        let applied = blocked * self.bonuses;
        let (of_potions, of_cap) = if self.is_10_9 {
            ("source → target", "pre-mode maxHP")
        } else {
            ("incoming", "actualMaxHP")
        };
        let details = format!(
            "═════ EM DAMAGE: ELITE → YOU ═════
            Mob: {}
            Player armor skill level: {armor_skill} in formula: {level}
            Base = playerMaxHP
            = {health:.2} / 5.0 = {base:.2}
            × Skill adjustment = 2^((mobLv − armorLv)/7.5)
            = 2^(({level} − {armor_skill})/7.5) = {skill:.3}
            × Gear adjustment = {gear:.3} (damageType=MELEE, gearScore={gear_score:.2})
            = scaledDamage = {scaled:.2}
            × Potion multiplier ({of_potions}) = {potions:.3}
            × Per-mob damageMultiplier = {damage_multiplier:.3}
            × Special multiplier = 1.000
            × Config multiplier = {to_player:.3}
            Pre-cap product = {uncapped:.2}
            1-shot cap ({of_cap} − 1 = {ceiling:.2}) → final = {capped:.2}
            Blocking{shield}
            bypass=false
            Event cancelled? false
            ⇒ DAMAGE APPLIED TO YOU: {applied:.2} HP",
            self.about_mob(),
        );
        let summary = format!(
            "E->P source={mob} Lv{} path={path} toPlayerMultiplier={to_player:.3} \
             finalApplied={applied:.2} cancelled=false",
            self.level
        );
        self.tagged(&details, &summary)
    }

    /// One hit each way.
    pub fn exchange(&self) -> String {
        self.dealt().0 + &self.taken()
    }

    /// A hit after each wait. `loss` is what the mob loses by the next, given the hit's number and damage.
    pub fn hits(mut self, waits: &[f64], loss: impl Fn(usize, f64) -> f64) -> String {
        let mut log = String::new();
        for (number, ticks) in waits.iter().enumerate() {
            self.ticks = *ticks;
            let (lines, applied) = self.dealt();
            log += &lines;
            self.lost += loss(number, applied);
        }
        log
    }
}
