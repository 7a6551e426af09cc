#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"

#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#endif

// NOLINTNEXTLINE(bugprone-exception-escape): it is Catch2's own, for a bad reporter.
int main(int argc, char** argv) { return Catch::Session{}.run(argc, argv); }
