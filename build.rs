fn main() {
    // The locales are embedded as a folder, whose changes Cargo would not otherwise notice.
    println!("cargo::rerun-if-changed=data/locales");
}
