#pragma once

#include <fstream>
#include <stdexcept>
#include <string>

namespace breath {

/// A field of Linux's /proc/self/status, such as "VmRSS:".
inline double megabytes_of(const std::string& field) {
    std::ifstream status{"/proc/self/status"};
    for (std::string word; status >> word;) {
        if (double kilobytes = 0; word == field && status >> kilobytes) {
            return kilobytes / 1024;
        }
    }
    throw std::runtime_error{"this system does not report " + field};
}

} // namespace breath
