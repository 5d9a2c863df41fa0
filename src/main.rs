fn main() -> std::process::ExitCode {
    ten_rounds::internal::main()
}
