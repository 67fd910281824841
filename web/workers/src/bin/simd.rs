//! The SIMD counter. It is a module of its own, because a browser without SIMD refuses all of it.

worker_host::worker_module!(counter::SimdCounter);
