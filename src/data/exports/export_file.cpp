#include "data/exports/export_file.hpp"

#include "base/calendar.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"

namespace breath {

namespace fs = std::filesystem;

fs::path write_export(const fs::path& data_folder, const std::string& subject, std::string_view ending,
                      std::string_view contents) {
    std::error_code unreadable;
    const fs::path folder = full_path(data_folder / "exports");
    const std::string stem = subject + "-" + iso_date(today());
    fs::path file = folder / path_from_utf8(stem + std::string{ending});
    for (int number = 2; fs::exists(fs::symlink_status(file, unreadable)); ++number) {
        file = folder / path_from_utf8(std::string{stem}.append("-").append(std::to_string(number)).append(ending));
    }
    replace_file(file, contents);
    return file;
}

} // namespace breath
