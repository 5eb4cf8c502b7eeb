fn main() -> std::process::ExitCode {
    wordle_grep::main()
}
