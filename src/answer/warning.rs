//! What the asker should know about an answer, under a code that programs can rely on.

use crate::calc::keyed::keyed_enum;
use crate::i18n::{Arg, Phrase, say};

keyed_enum!(WarningCode in "finding" {
    ArrowImmune = "arrow_immune",
    Autoclicker = "autoclicker",
    BlockedProjectile = "blocked_projectile",
    BonusNotCounted = "bonus_not_counted",
    BorrowedSkill = "borrowed_skill",
    BowMelee = "bow_melee",
    BrokenFile = "broken_file",
    CannotEquip = "cannot_equip",
    CapUnknown = "cap_unknown",
    ClassWeapon = "class_weapon",
    CritCap = "crit_cap",
    CritFloor = "crit_floor",
    DamageChanged = "damage_changed",
    DisabledFile = "disabled_file",
    Distance = "distance",
    DuplicateFile = "duplicate_file",
    EmptySummon = "empty_summon",
    FormulaDiffers = "formula_differs",
    HealthCap = "health_cap",
    IgnoredSetting = "ignored_setting",
    Imprecise = "imprecise",
    InvulnerabilityWindow = "invulnerability_window",
    Loadout = "loadout",
    Misread = "misread",
    MissingFile = "missing_file",
    MissingPhase = "missing_phase",
    NeverSpawns = "never_spawns",
    NoEffect = "no_effect",
    NoSmash = "no_smash",
    NoXp = "no_xp",
    NotPatched = "not_patched",
    OldKeys = "old_keys",
    OneShotCap = "one_shot_cap",
    OutOfRange = "out_of_range",
    RawDamage = "raw_damage",
    ReadAs = "read_as",
    RoundingSliver = "rounding_sliver",
    ScaledSkill = "scaled_skill",
    SecretFile = "secret_file",
    SettingsDiffer = "settings_differ",
    SharedFile = "shared_file",
    SoftCap = "soft_cap",
    StatCapped = "stat_capped",
    SuspectedCritCap = "suspected_crit_cap",
    TooOld = "too_old",
    ToughReinforcement = "tough_reinforcement",
    UnchargedPace = "uncharged_pace",
    XpSoftCap = "xp_soft_cap",
    XpWindow = "xp_window",
});

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub code: WarningCode,
    pub message: Phrase,
    /// It would not change what the reader does, so it waits behind Explain.
    pub is_detail: bool,
    /// For a warning about a file: its name, and the message before it was given that name.
    pub about_file: Option<Box<(Arg, Phrase)>>,
}

impl Warning {
    pub fn behind_explain(self) -> Self {
        Self { is_detail: true, ..self }
    }

    /// Fills the message's `$file`, so that the same warning about several files can be said once.
    pub fn in_file(mut self, file: Arg) -> Self {
        self.about_file = Some(Box::new((file.clone(), self.message.clone())));
        self.message.args.push(("file", file));
        self
    }

    /// Several players' or loadouts' warnings as one list. What all of them have is said once, and
    /// the rest under its owner's name, with the code that `code_of_own` gives it.
    pub fn merged(
        each: &[(Arg, Vec<Self>)],
        code_of_own: fn(WarningCode) -> WarningCode,
    ) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (name, own) in each {
            for warning in own {
                if !each
                    .iter()
                    .all(|(_, other)| other.iter().any(|it| it.message == warning.message))
                {
                    all.push(Self {
                        code: code_of_own(warning.code),
                        message: say!(
                            "warn-loadout",
                            name = name.clone(),
                            warning = warning.clone()
                        ),
                        ..warning.clone()
                    });
                } else if all.iter().all(|it| it.message != warning.message) {
                    all.push(warning.clone());
                }
            }
        }
        all
    }
}

/// `warning!(CritCap, "warn-crit_cap", cap = Percent(0.4))`
macro_rules! new_warning {
    ($code:ident, $($message:tt)+) => {
        $crate::answer::Warning {
            code: $crate::answer::WarningCode::$code,
            message: $crate::i18n::say!($($message)+),
            is_detail: false,
            about_file: None,
        }
    };
}
pub(crate) use new_warning as warning;

impl From<Warning> for Arg {
    fn from(warning: Warning) -> Self {
        warning.message.into()
    }
}
