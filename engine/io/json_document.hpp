#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

// What our JSON formats share. Each function throws BadInput, naming the file.
namespace warpscope {

inline constexpr int format_version = 1;
// Of a suite or a style, and of all that a result file holds beside its runs.
inline constexpr std::size_t largest_document = 64 << 20;

std::string read_document(const std::string& path);
// Parses a JSON object, and checks its format.
nlohmann::json parse_document(std::string_view text, const std::string& file,
                              const std::string& format);
// That it has this "format", and a version that this release reads.
void check_format(nlohmann::json& document, const std::string& file, const std::string& format);
[[noreturn]] void refuse_json_at(const std::string& file, std::int64_t line, bool is_cut_off);
[[noreturn]] void refuse_json_depth(const std::string& file);

bool is_valid_json(std::string_view text);

// Bytes that are not UTF-8, as in a Latin-1 file name, are replaced.
std::string json_text(const nlohmann::json& document, int indent = -1);

}  // namespace warpscope
