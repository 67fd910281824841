//! The services that run Smalltalk.

worker_host::worker_module!(workbench::Runner, debugger::Debugger, exercises::Grader);
