// WebAssembly has no standard input, so JavaScript and `solve` meet in one buffer.
mod wasm_exports {
    use std::sync::{Mutex, MutexGuard};

    /// Takes memory in one step, as the allocator's own steps of 64 KB are slow, above all deep in
    /// a recursion. A page costs nothing until it is used. Under a cap on memory, Node may refuse,
    /// and the small steps remain; but Node 16 aborts. With only 128 MB, a shallow call on a 250 MB
    /// heap takes four to ten times as long.
    #[no_mangle]
    extern "C" fn grow_heap() {
        let mut room = Vec::<u8>::new();
        let _ = room.try_reserve(512 << 20);
        std::hint::black_box(room);
    }

    /// Sets the buffer's length, and returns its address.
    #[no_mangle]
    extern "C" fn buffer_resize(length: usize) -> *mut u8 {
        let mut buffer = buffer();
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    }

    #[no_mangle]
    extern "C" fn buffer_length() -> usize {
        buffer().len()
    }

    /// Replaces the input with the answer and returns true, or with the error and returns false.
    /// A panic leaves its message there.
    #[no_mangle]
    extern "C" fn buffer_solve() -> bool {
        std::panic::set_hook(Box::new(|panic| reply(panic.to_string())));
        let input = ::common::Reader::new(std::mem::take(&mut *buffer()));
        match input.and_then(|mut input| super::solve(&mut input)) {
            Ok(answer) => {
                reply(answer.to_string());
                true
            }
            Err(error) => {
                reply(error.to_string());
                false
            }
        }
    }

    fn reply(text: String) {
        *buffer() = text.into_bytes();
    }

    fn buffer() -> MutexGuard<'static, Vec<u8>> {
        static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());
        BUFFER.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}
