//! Internal to Illusion Garden: the small module that unpacks the page's large one.
//!
//! LZMA makes the page a quarter smaller than gzip, the best that every browser can unpack by itself.
//! www/js/boot.js fills the buffer, calls [`unpack`] and reads the buffer back.

#![expect(unsafe_code, reason = "`no_mangle` counts as unsafe")]

use std::cell::RefCell;
use std::io;

use lzma_rust2::LzmaReader;

thread_local!(static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

/// Makes the buffer `length` bytes long, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Unpacks the buffer in place and returns its new length, or 0 if it is damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    let packed = BUFFER.take();
    BUFFER.with_borrow_mut(|unpacked| {
        let copied = LzmaReader::new_mem_limit(packed.as_slice(), u32::MAX, None)
            .and_then(|mut reader| io::copy(&mut reader, unpacked));
        copied.map_or(0, |_| unpacked.len())
    })
}
