//! Linux often starts a thread on its parent's core, and lets the two share it for ten milliseconds
//! while another core is idle.

/// The core that a thread was on, where the system tells.
#[derive(Clone, Copy)]
pub(super) struct Core(#[cfg(target_os = "linux")] libc::c_int);

#[cfg(target_os = "linux")]
impl Core {
    pub fn current() -> Core {
        // SAFETY: the call has no requirements.
        Core(unsafe { libc::sched_getcpu() })
    }

    /// Moves this thread to another core if it is on this one, and leaves it free to go anywhere
    /// that it could before. A refusal costs only speed.
    pub fn leave(self) {
        const SIZE: usize = size_of::<libc::cpu_set_t>();
        if self.0 != Core::current().0 || !(0..8 * SIZE).contains(&(self.0 as usize)) {
            return;
        }
        // SAFETY: zeros are an empty set, the core's bit lies inside it, and `SIZE` is its size.
        unsafe {
            let mut allowed = std::mem::zeroed();
            if libc::sched_getaffinity(0, SIZE, &mut allowed) == 0 {
                let mut others = allowed;
                libc::CPU_CLR(self.0 as usize, &mut others);
                libc::sched_setaffinity(0, SIZE, &others);
                libc::sched_setaffinity(0, SIZE, &allowed);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    pub fn current() -> Core {
        Core()
    }

    pub fn leave(self) {}
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_thread_that_leaves_a_core_may_still_use_all_that_it_could() {
        let before = std::thread::available_parallelism().unwrap();
        Core::current().leave();
        assert_eq!(std::thread::available_parallelism().unwrap(), before);
    }
}
