# The analyzer would have the optional functions of C11's Annex K, which glibc lacks.
Checks: >
  bugprone-*, clang-analyzer-*, performance-*,
  -bugprone-easily-swappable-parameters,
  -clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling
HeaderFilterRegex: puyo_watch
WarningsAsErrors: "*"
