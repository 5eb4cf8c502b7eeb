//! Links the program so that it starts sooner. A run on a small list is mostly start-up.

fn main() {
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    println!("cargo::rerun-if-changed=build.rs");
    if target("OS") == "linux" && target("ENV") == "gnu" && !target("FEATURE").contains("crt-static") {
        // At a fixed address, the loader need not patch nine thousand pointers in Unicode tables.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // GCC's static unwinder saves loading a library. A system without one uses the shared one.
        if has_static_unwinder() {
            println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
        }
    }
}

fn has_static_unwinder() -> bool {
    let is_native = std::env::var("HOST") == std::env::var("TARGET");
    let linker = std::env::var("RUSTC_LINKER").unwrap_or_else(|_| "cc".into());
    // A compiler that has the file prints its whole path, and any other repeats the name.
    let found = std::process::Command::new(linker).arg("-print-file-name=libgcc_eh.a").output();
    is_native && found.is_ok_and(|found| found.stdout.starts_with(b"/"))
}
