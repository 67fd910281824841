//! The interpreter, tested through its public interface.

mod conformance;

use smalltalk::{Failure, Status, Vm};

/// Runs `script` to its end, and answers what it wrote.
fn transcript(vm: &mut Vm, script: &str) -> Result<String, Failure> {
    vm.start_script(script);
    let status = vm.finish();
    assert_eq!(vm.take_notices(), []);
    assert_ne!(status, Status::Running);
    vm.failure().cloned().map_or_else(|| Ok(vm.take_output().text), Err)
}
