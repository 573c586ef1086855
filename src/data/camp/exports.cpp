#include "data/camp/exports.hpp"

#include "base/strings.hpp"
#include "data/camp/results_csv.hpp"
#include "data/camp/token_sheet.hpp"
#include "data/exports/export_file.hpp"

namespace breath {

std::filesystem::path export_results(const std::filesystem::path& data_folder, const Playlist& playlist,
                                     const Strings& strings) {
    return write_export(data_folder, strings("camp.csv.file"), ".csv", results_csv(playlist, strings));
}

std::filesystem::path export_tokens(const std::filesystem::path& data_folder, const Playlist& playlist,
                                    const Strings& strings) {
    return write_export(data_folder, strings("camp.sheet.file"), ".html", token_sheet(playlist, strings));
}

} // namespace breath
