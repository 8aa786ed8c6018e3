#[repr(C)]
struct Tide {
    height: f32,
    current: [f32; 3],
    foam: f32,
}
