fn main() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return ten_rounds::internal::main();
    #[cfg(target_arch = "wasm32")]
    std::process::ExitCode::SUCCESS
}
