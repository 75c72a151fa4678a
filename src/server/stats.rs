//! The numbers and flags of a boss, or of one of its phases.

use serde::{Deserialize, Serialize};

use crate::calc::elitemobs::Mode;
use crate::calc::keyed::Keyed;
use crate::calc::vanilla::MobKind;
use crate::games::elitemobs::options::boss::*;
use crate::games::elitemobs::options::player::SKILLS_EXCLUDED;
use crate::question::options::{AnyOpt, Args, FromValue, Layer, Value, Values};

/// Declares each field with the option that names it in a state file, and can be typed over it.
macro_rules! boss_stats {
    ($($field:ident: $kind:ty = $opt:ident, $write:expr;)+) => {
        /// A boss's stats, read once when it is loaded. A field is `None` where the boss leaves it
        /// to its option's default.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(from = "Values", into = "Values")]
        pub struct BossStats {
            $(pub $field: Option<$kind>,)+
            /// What an edit by hand left that no option takes. It is kept until someone mends it.
            pub invalid: Values,
        }

        impl BossStats {
            /// The declaration that a stored value is checked against.
            pub fn option(name: &str) -> Option<&'static AnyOpt> {
                const OPTIONS: &[&AnyOpt] = &[$(&$opt),+];
                OPTIONS.iter().copied().find(|opt| opt.name == name)
            }

            /// What a question says of its boss, over and above any saved one.
            pub fn typed_in(args: &Args) -> Self {
                let typed = |opt: &AnyOpt| args.value(opt).filter(|_| args.layer(opt) != Layer::Boss);
                Self { $($field: typed(&$opt).and_then(FromValue::from_value),)+ ..Self::default() }
            }

            /// These stats, with `under` wherever they say nothing.
            pub fn over(&self, under: &Self) -> Self {
                Self { $($field: self.$field.or(under.$field),)+ ..Self::default() }
            }

            /// As they are stored, shown and typed.
            pub fn as_options(&self) -> Values {
                let mut values = self.invalid.clone();
                $(values.extend(self.$field.map(|it| ($opt.name.to_owned(), $write(it))));)+
                values
            }
        }

        impl From<Values> for BossStats {
            fn from(mut values: Values) -> Self {
                Self { $($field: take(&mut values, &$opt),)+ invalid: values }
            }
        }
    };
}

boss_stats! {
    level: i32 = FILE_LEVEL, number;
    health_multiplier: f64 = HEALTH_MULTIPLIER, number;
    damage_multiplier: f64 = DAMAGE_MULTIPLIER, number;
    mode: Mode = MODE, choice;
    legacy_health: bool = LEGACY_HEALTH, Value::Flag;
    players: u32 = PLAYERS, number;
    instanced: bool = INSTANCED, Value::Flag;
    in_dungeon: bool = IN_DUNGEON, Value::Flag;
    regional: bool = REGIONAL, Value::Flag;
    damage_modifier: f64 = DAMAGE_MODIFIER, number;
    arrow_immune: bool = ARROW_IMMUNE, Value::Flag;
    special_multiplier: f64 = SPECIAL_MULTIPLIER, number;
    strength: u32 = BOSS_STRENGTH, number;
    weakness: u32 = BOSS_WEAKNESS, number;
    kind: MobKind = BOSS_KIND, choice;
    drops_xp: bool = DROPS_XP, Value::Flag;
    raw_damage: f64 = RAW_DAMAGE, number;
    explosion_distance: f64 = EXPLOSION_DISTANCE, number;
    explosion_radius: f64 = EXPLOSION_RADIUS, number;
    skills_excluded: bool = SKILLS_EXCLUDED, Value::Flag;
}

impl BossStats {
    /// The multiplier on health, then the one on damage.
    pub fn multipliers(&self) -> [f64; 2] {
        [self.health_multiplier, self.damage_multiplier].map(|it| it.unwrap_or(1.0))
    }
}

impl From<BossStats> for Values {
    fn from(stats: BossStats) -> Self {
        stats.as_options()
    }
}

/// Leaves a value that its option does not allow where it is.
fn take<T: FromValue>(values: &mut Values, opt: &AnyOpt) -> Option<T> {
    let read = T::from_value(values.get(opt.name).filter(|value| opt.kind.allows(value))?)?;
    values.remove(opt.name);
    Some(read)
}

fn number(number: impl Into<f64>) -> Value {
    Value::Number(number.into())
}

fn choice(choice: impl Keyed) -> Value {
    choice.key().into()
}
