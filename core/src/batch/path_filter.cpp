#include "batch/path_filter.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <verbatim/error.hpp>

#include "system/path.hpp"

namespace verbatim {
namespace {

// The length of the set that `glob` starts with, such as "[a-z]", or 0.
std::size_t set_length(std::string_view glob) {
  if (!glob.starts_with('[')) return 0;
  std::size_t at = glob.starts_with("[!") || glob.starts_with("[^") ? 3 : 2;
  while (at < glob.size() && glob[at] != ']') {
    const std::size_t named = glob.substr(at).starts_with("[:") ? glob.find(":]", at) : glob.npos;
    at = named != glob.npos ? named + 2 : at + (glob[at] == '\\' ? 2 : 1);
  }
  return at < glob.size() ? at + 1 : 0;
}

std::string expression_of(std::string_view glob) {
  std::string expression;
  for (std::size_t at = 0; at < glob.size();) {
    const std::string_view rest = glob.substr(at);
    if ((at == 0 || glob[at - 1] == '/') && (rest == "**" || rest.starts_with("**/"))) {
      expression += rest == "**" ? R"(\C+)" : R"((?:\C*/)?)";
      at += 3;
    } else if (rest.front() == '*' || rest.front() == '?') {
      expression += rest.front() == '*' ? "[^/]*" : "[^/]";
      ++at;
    } else if (const std::size_t length = set_length(rest)) {
      const bool is_negated = rest[1] == '!';
      expression.append(is_negated ? "[^" : "[")
          .append(rest.substr(1, length - 1).substr(is_negated ? 1 : 0));
      at += length;
    } else {
      if (rest.front() == '\\' && rest.size() > 1) ++at;
      expression += RE2::QuoteMeta({&glob[at++], 1});
    }
  }
  return expression;
}

// The folders above a path, the outermost first.
std::vector<std::string_view> folders_above(std::string_view path) {
  std::vector<std::string_view> folders;
  for (std::size_t end = 0; (end = path.find('/', end + 1)) != path.npos;) {
    folders.push_back(path.substr(0, end));
  }
  return folders;
}

}  // namespace

PathFilter::PathFilter(std::span<const std::string> include, std::span<const std::string> exclude,
                       Start start)
    : include_(rules_of(include, start)), exclude_(rules_of(exclude, start)) {}

std::vector<PathFilter::Rule> PathFilter::rules_of(std::span<const std::string> patterns,
                                                   Start start) {
  std::vector<Rule> rules;
  for (const std::string& pattern : patterns) {
    std::string_view glob = pattern;
    const bool is_negated = glob.starts_with('!');
    if (is_negated) glob.remove_prefix(1);
    const bool is_for_folders = glob.ends_with('/');
    if (is_for_folders) glob.remove_suffix(1);
    if (glob.starts_with("./")) glob.remove_prefix(1);
    const bool is_anchored =
        glob.starts_with('/') || (start == Start::at_top && glob.find('/') != glob.npos);
    if (glob.starts_with('/')) glob.remove_prefix(1);
    auto expression = std::make_shared<RE2>(
        (is_anchored ? "" : R"((?:\C*/)?)") + expression_of(glob), RE2::Quiet);
    if (glob.empty() || !expression->ok()) {
      throw Error(ErrorKind::usage, "usage", fmt::format("'{}' is no pattern for names", pattern));
    }
    rules.push_back({std::move(expression), is_negated, is_for_folders});
  }
  return rules;
}

bool PathFilter::Rule::matches(std::string_view path, bool is_folder) const {
  return (is_folder || !is_for_folders) && RE2::FullMatch({path.data(), path.size()}, *expression);
}

bool PathFilter::matches(const std::vector<Rule>& rules, std::string_view path, bool is_folder,
                         bool otherwise) {
  const auto last = std::find_if(rules.rbegin(), rules.rend(),
                                 [&](const Rule& rule) { return rule.matches(path, is_folder); });
  return last == rules.rend() ? otherwise : !last->is_negated;
}

bool PathFilter::is_last_step_excluded(std::string_view path, bool is_folder) const {
  const auto last = std::find_if(exclude_.rbegin(), exclude_.rend(), [&](const Rule& rule) {
    for (std::string_view rest = path; !rule.matches(rest, is_folder);) {
      const std::size_t mark = rest.find(inside_mark);
      if (mark == rest.npos) return false;
      rest.remove_prefix(mark + inside_mark.size());
    }
    return true;
  });
  return last != exclude_.rend() && !last->is_negated;
}

bool PathFilter::is_excluded(std::string_view path, bool is_folder, std::size_t taken) const {
  if (exclude_.empty()) return false;
  const auto is_closed = [&](std::string_view above) {
    if (above.size() < taken) return false;
    if (!above.ends_with(inside_mark.front())) return is_last_step_excluded(above, true);
    // It is an archive, or a folder whose own name ends in "!" and that a pattern names so.
    const std::string_view archive = above.substr(0, above.size() - 1);
    const auto names_archive = [&](const Rule& rule) { return rule.matches(archive, true); };
    return is_last_step_excluded(archive, false) ||
           (is_last_step_excluded(above, true) && std::ranges::none_of(exclude_, names_archive));
  };
  return is_last_step_excluded(path, is_folder) ||
         std::ranges::any_of(folders_above(path), is_closed);
}

bool PathFilter::excludes_member(std::string_view outer, std::string_view path) const {
  const std::string start = std::string(outer).append(inside_mark);
  return is_excluded(start + std::string(path), false, start.size());
}

bool PathFilter::enters_folder(std::string_view path) const { return !is_excluded(path, true); }

bool PathFilter::takes_file(std::string_view path) const {
  if (is_excluded(path, false)) return false;
  if (include_.empty()) return true;
  bool is_included = false;
  for (const std::string_view folder : folders_above(path)) {
    is_included = matches(include_, folder, true, is_included);
  }
  return matches(include_, path, false, is_included);
}

}  // namespace verbatim
