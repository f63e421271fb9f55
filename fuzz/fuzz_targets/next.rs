//! 2048next's replays. Without the right checksum, hardly any input would get in.
#![no_main]

use tilecade_fuzz::import;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let content = [b"RPL1", input].concat();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&content);
    import(&[&content[..], &checksum.to_le_bytes()].concat());
});
