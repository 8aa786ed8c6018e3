mod sum {
    vulkano_shaders::shader! {
        ty: "compute",
        define: [("LANES", "4")],
        src: r#"
            #version 460
            layout(set = 0, binding = 0) buffer Totals { uint count; vec4 sums[2]; } totals;
            void main() { totals.count += 1; }
        "#,
    }
}

fn fragment<'a>() -> &'a str {
    "#version 450\n\
     layout(push_constant) uniform Fade { float amount; vec2 centre; };
     void main() {}"
}
