//! Threads that run only on a core that nothing else wants.
//!
//! A busy thread of normal priority can keep the scheduler thread waiting for a whole time slice,
//! which is many answers long. A higher `nice` does not prevent that, but Linux's idle policy does.
//! A thread cannot leave that policy, so these have a pool of their own.

use std::sync::LazyLock;

use tokio::runtime::{Builder, Runtime};

use crate::answer::Problem;
use crate::i18n::say;

static POOL: LazyLock<Runtime> = LazyLock::new(|| {
    let pool = Builder::new_current_thread()
        .thread_name("idle worker")
        .on_thread_start(give_way)
        .build();
    pool.expect("a runtime without drivers opens nothing")
});

/// A panic becomes an apology.
pub async fn on_idle_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let done = POOL.spawn_blocking(work).await;
    done.unwrap_or_else(|_| Err(Problem::fault(say!("fault"))))
}

#[cfg(target_os = "linux")]
fn give_way() {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy};

    let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
    let thread = thread_priority::thread_native_id();
    let set = thread_priority::set_thread_priority_and_policy(thread, ThreadPriority::Min, idle);
    if let Err(error) = set {
        tracing::debug!(%error, "could not lower a thread's priority");
    }
}

#[cfg(not(target_os = "linux"))]
fn give_way() {}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadSchedulePolicy};

    use super::*;

    #[tokio::test]
    async fn work_has_the_idle_policy_and_its_caller_does_not() {
        let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
        let policy = || thread_priority::thread_schedule_policy().unwrap();
        assert_eq!(on_idle_thread(move || Ok(policy())).await.unwrap(), idle);
        assert_ne!(policy(), idle);
    }
}
