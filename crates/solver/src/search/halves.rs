//! Four 64-bit numbers as two vectors: of their low and of their high halves.

use wide::bytemuck::cast;
use wide::u32x4;

#[inline(always)]
pub(super) fn split(numbers: [u64; 4]) -> [u32x4; 2] {
    let [first, second]: [u32x4; 2] = cast(numbers);
    let (even, odd) = (first.interleave_low(second), first.interleave_high(second));
    in_memory_order([even.interleave_low(odd), even.interleave_high(odd)])
}

#[inline(always)]
pub(super) fn join(halves: [u32x4; 2]) -> [u64; 4] {
    let [first, second] = in_memory_order(halves);
    cast([first.interleave_low(second), first.interleave_high(second)])
}

#[inline(always)]
fn in_memory_order([low, high]: [u32x4; 2]) -> [u32x4; 2] {
    if cfg!(target_endian = "little") { [low, high] } else { [high, low] }
}

#[test]
fn numbers_are_split_and_joined() {
    let numbers = [1 | 5 << 32, 2 | 6 << 32, 3 | 7 << 32, 4 | 8 << 32];
    assert_eq!(split(numbers).map(u32x4::to_array), [[1, 2, 3, 4], [5, 6, 7, 8]]);
    assert_eq!(join(split(numbers)), numbers);
}
