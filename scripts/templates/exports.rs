// WebAssembly has no standard input, so JavaScript and `solve` meet in one buffer.
mod wasm_exports {
    use std::sync::Mutex;

    static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

    /// Sets the buffer's length, and returns its address.
    #[no_mangle]
    extern "C" fn buffer_resize(length: usize) -> *mut u8 {
        let mut buffer = BUFFER.lock().unwrap();
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    }

    #[no_mangle]
    extern "C" fn buffer_length() -> usize {
        BUFFER.lock().unwrap().len()
    }

    /// Replaces the input with the answer and returns true, or with the error and returns false.
    #[no_mangle]
    extern "C" fn buffer_solve() -> bool {
        let mut buffer = BUFFER.lock().unwrap();
        let input = ::common::Reader::new(std::mem::take(&mut *buffer));
        let answer = input.and_then(|mut input| super::solve(&mut input));
        let is_answer = answer.is_ok();
        *buffer = answer.map_or_else(|error| error.to_string(), |it| it.to_string()).into_bytes();
        is_answer
    }
}
