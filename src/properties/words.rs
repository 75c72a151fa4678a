//! Every declaration has its words.

use crate::commands::ALL;
use crate::i18n::{Formatter, Language, Style};
use crate::question::options::Kind;

#[test]
fn every_option_and_choice_has_its_words_and_every_label_reads_back() {
    for language in Language::ALL {
        let formatter = Formatter { language, style: Style::Literal };
        for (spec, opt) in
            ALL.iter().flat_map(|spec| spec.distinct_options().map(move |opt| (spec, opt)))
        {
            assert!(
                (1..=100).contains(&spec.describe(opt, formatter).chars().count()),
                "{}",
                opt.name
            );
            assert!(opt.default().is_none_or(|default| opt.kind.allows(&default)), "{}", opt.name);
            let (Kind::Choice(choices)
            | Kind::NumberOrChoice(_, choices)
            | Kind::List(&Kind::Choice(choices))) = opt.kind
            else {
                continue;
            };
            for key in (choices.keys)() {
                let label = formatter.show(&crate::i18n::Arg::Label(choices.set, key));
                assert_eq!(
                    crate::question::options::parse::choice(&choices, &label.to_uppercase()),
                    Some(*key)
                );
            }
        }
    }
}
