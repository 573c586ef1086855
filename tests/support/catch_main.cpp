#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include <cstdio>
#include <iostream>

int main(int argc, char** argv) try {
    Catch::Session session;
    if (const int status = session.applyCommandLine(argc, argv); status != 0) {
        return status;
    }
#if CATCH_VERSION_MAJOR == 2
    // As in Catch2 3, a filter that matches no case is a failure.
    session.configData().warnings = Catch::WarnAbout::NoTests;
#endif
    // Catch2 2 names the seed only beside a failed check, and a run that is killed has none.
    if (CATCH_VERSION_MAJOR == 2 && session.configData().rngSeed != 0) {
        std::cout << "Randomness seeded to: " << session.configData().rngSeed << std::endl;
    }
    return session.run();
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
