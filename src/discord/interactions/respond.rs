//! The form of an exchange that clicks still build by hand.

use std::time::Instant;

use serenity::all::{ApplicationId, GuildId, InteractionId};

use super::bot::Bot;
pub use super::exchange::Placement;
use super::exchange::{self, Address};
use crate::answer::Problem;
use crate::discord::reply::click::View;
use crate::engine::{Caller, Request};

pub struct Exchange<'e> {
    pub bot: &'e Bot,
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: &'e str,
    pub guild: Option<GuildId>,
    pub received: Instant,
    pub placement: Placement,
}

impl Exchange<'_> {
    fn start(&self) -> exchange::Exchange<'_> {
        let address = Address {
            id: self.id,
            application: self.application,
            token: self.token,
            guild: self.guild,
            locale: "",
            message: None,
        };
        let mut exchange = exchange::Exchange::new(self.bot, address);
        (exchange.received, exchange.placement) = (self.received, self.placement);
        exchange
    }

    pub async fn answer(
        &self,
        request: Request,
        view: View,
        upload: Option<&super::sent_file::Attachments>,
    ) {
        self.start().answer(request, view, upload).await;
    }

    pub async fn refuse_for(&self, caller: &Caller, problem: Problem) {
        self.start().refuse_for(caller, problem).await;
    }
}
