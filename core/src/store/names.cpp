#include "store/names.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <optional>
#include <unordered_set>

#include "source/sha256.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

namespace fs = boost::filesystem;

constexpr std::size_t longest_step = 255;  // What file systems allow.
constexpr std::size_t longest_folder = 3000;
constexpr int deepest_folder = 200;
constexpr std::size_t mark_digits = 8;
constexpr std::size_t longest_extension = 16;

// Puts "~" and a digest of `cause` before the extension, and shortens the step if it must.
std::string marked(std::string_view step, std::string_view cause) {
  const std::size_t dot = step.rfind('.');
  const bool has_extension = dot != step.npos && dot > 0 && step.size() - dot <= longest_extension;
  const std::string_view extension = has_extension ? step.substr(dot) : "";
  std::size_t kept =
      std::min(step.size() - extension.size(), longest_step - 1 - mark_digits - extension.size());
  while (kept > 0 && !is_boundary(step, kept)) --kept;
  return std::string(step.substr(0, kept)) + '~' + sha256(cause).substr(0, mark_digits) +
         std::string(extension);
}

std::string safe_step(std::string step) {
  if (step == "..") return "%2E%2E";
  for (std::size_t at = 0; (at = step.find('\0', at)) != step.npos;) step.replace(at, 1, "%00");
  return step.size() > longest_step ? marked(step, step) : step;
}

std::string safe_path(std::string_view path) {
  std::string safe;
  const std::string_view whole = path;
  for (int depth = 0; !path.empty();) {
    // The rest of a path that programs could not walk is left out, but for its last step.
    if (safe.size() > longest_folder || depth == deepest_folder) {
      return safe + '/' + marked(safe_step(std::string(path.substr(path.rfind('/') + 1))), whole);
    }
    const std::string_view step = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(path.size(), step.size() + 1));
    if (step.empty() || step == ".") continue;
    safe += (depth++ == 0 ? "" : "/") + safe_step(std::string(step));
  }
  return safe.empty() ? "unnamed" : safe;
}

std::optional<std::string> host_and_path(std::string_view name) {
  const std::size_t scheme_end = name.find("://");
  if (scheme_end == name.npos || name.find('/') < scheme_end) return std::nullopt;
  name.remove_prefix(scheme_end + 3);
  std::string path(name.substr(0, name.find('?')));
  std::string query(name.substr(path.size()));
  if (path.find('/') == path.npos) path += '/';
  if (path.ends_with('/')) path += "index.html";
  for (std::size_t at = 0; (at = query.find('/', at)) != query.npos;) query.replace(at, 1, "%2F");
  return path + query;
}

// The length of the folder, with its last slash, that holds all the names that are absolute paths.
std::size_t common_parent_length(const std::vector<std::string>& names) {
  std::optional<std::string_view> parent;
  for (const std::string_view name : names) {
    if (!name.starts_with('/')) continue;
    const std::string_view other = parent.value_or(name);
    const auto differs = std::mismatch(name.begin(), name.end(), other.begin(), other.end()).first;
    const std::string_view shared(name.begin(), differs);
    parent = shared.substr(0, shared.rfind('/') + 1);
  }
  return parent ? parent->size() : 0;
}

}  // namespace

std::string stored_name(const std::string& path) {
  const fs::path whole = absolute_path(path);
  fs::path name;
  for (const fs::path& step : whole) {
    // After a link, only the file system knows where ".." leads.
    if (step == "..") name = real_path((name / step).string());
    if (step != ".." && step != ".") name /= step;
  }
  return name.string();
}

std::string stored_member_name(const std::string& name) {
  const std::size_t mark = std::min(name.find(inside_mark), name.size());
  return stored_name(name.substr(0, mark)) + name.substr(mark);
}

std::vector<std::string> restored_paths(const std::vector<std::string>& names) {
  const std::size_t parent = common_parent_length(names);
  std::vector<std::string> paths;
  paths.reserve(names.size());
  std::unordered_set<std::string_view> folders;
  for (const std::string& name : names) {
    const std::string& path = paths.emplace_back(safe_path(
        name.starts_with('/') ? name.substr(parent) : host_and_path(name).value_or(name)));
    // Folders keep their names, and a file gives way. Nearest first, so each is added once.
    std::size_t end = path.rfind('/');
    while (end != path.npos && folders.insert(std::string_view(path).substr(0, end)).second) {
      end = path.rfind('/', end - 1);
    }
  }
  std::vector<std::string> files = paths;
  std::unordered_set<std::string> taken;
  for (std::size_t index = 0; index < files.size(); ++index) {
    std::string& path = files[index];
    const std::size_t leaf = path.rfind('/') + 1;
    while (folders.contains(path) || !taken.insert(path).second) {
      path.replace(leaf, std::string::npos, marked(path.substr(leaf), names[index] + path));
    }
  }
  return files;
}

}  // namespace verbatim
