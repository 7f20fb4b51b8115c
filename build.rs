//! Puts the icon into the Windows `.exe`.

fn main() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon("assets/icon.ico")
            .set("FileDescription", "Forkboard")
            .set("ProductName", "Forkboard");
        match resource.compile() {
            Ok(()) => {}
            Err(error) if cfg!(windows) => panic!("the icon could not be compiled: {error}"),
            // Type-checking from another system must not need a resource compiler.
            Err(error) => println!("cargo::warning=the .exe will have no icon: {error}"),
        }
    }
}
