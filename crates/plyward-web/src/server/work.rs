//! Hands a query to the service, on a seat.

use std::sync::Arc;

use plyward::CancelToken;
use plyward_service::{Operation, Query, Service};

use super::refusal::Refusal;
use super::reply::{Job, Progress, Reply};
use super::seats::{Limits, Seat, Seats};
use super::visitors::Errand;
use crate::api::Api;

const JSON_LINES: &str = "application/x-ndjson";

pub struct Workshop {
    service: Service,
    searches: Arc<Seats>,
    readers: Arc<Seats>,
}

impl Workshop {
    pub fn new(service: Service, limits: Limits) -> Workshop {
        Workshop {
            service: service.longest_time(limits.time).memory(limits.share()),
            searches: Seats::for_searches(limits),
            readers: Seats::for_reading(limits),
        }
    }

    pub fn running(&self) -> usize {
        self.searches.taken()
    }

    /// The media type and the body of the answer.
    pub async fn answer(
        &self,
        api: Api,
        query: Query,
        errand: Errand,
    ) -> Result<(&'static str, Reply), Refusal> {
        let (operation, language, cancel) = (query.operation, query.lang, CancelToken::new());
        let stream = api.streams(&query);
        let task = self.service.task(query, &cancel)?;
        let media_type = if stream { JSON_LINES } else { task.media_type() };
        let game = api.keeps_table().then(|| task.game()).transpose()?;
        let only_reads = matches!(operation, Operation::Games | Operation::Positions);
        let seats = if only_reads { &self.readers } else { &self.searches };
        let seat = seats.take(game.as_ref().map(|game| game.name())).await?;

        let memory = self.service.memory_limit().unwrap_or(usize::MAX);
        let work = move |seat: &mut Seat, progress: &Progress| {
            let warm = game.as_ref().map(|game| seat.solver(game));
            Ok(api.answer(&task, warm, memory, &mut |so_far| progress.send(|| so_far.body()))?)
        };
        Ok((media_type, Job::start(seat, errand, cancel, work).reply(language).await?))
    }
}
