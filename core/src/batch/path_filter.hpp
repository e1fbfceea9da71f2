// `--include` and `--exclude`: patterns as in .gitignore.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace verbatim {

class PathFilter {
 public:
  // Where a pattern with a slash inside it, such as "docs/old", may start.
  enum class Start { at_top, in_any_folder };

  // Throws a usage Error for a pattern that makes no sense.
  PathFilter(std::span<const std::string> include, std::span<const std::string> exclude,
             Start start);

  [[nodiscard]] bool takes_all() const { return include_.empty() && exclude_.empty(); }
  // Paths are relative. Each asks about the folders above too. What is excluded takes the files
  // inside it along, as in "a.zip!/b.txt", and a pattern may also start at the top of an archive.
  [[nodiscard]] bool takes_file(std::string_view path) const;
  [[nodiscard]] bool enters_folder(std::string_view path) const;
  // Of a file inside `outer`, which is taken whatever the patterns say of it.
  [[nodiscard]] bool excludes_member(std::string_view outer, std::string_view path) const;

 private:
  struct Rule {
    std::shared_ptr<const re2::RE2> expression;
    bool is_negated;
    bool is_for_folders;

    [[nodiscard]] bool matches(std::string_view path, bool is_folder) const;
  };

  static std::vector<Rule> rules_of(std::span<const std::string> patterns, Start start);
  // What the last rule that matches says; `otherwise` if none does.
  static bool matches(const std::vector<Rule>& rules, std::string_view path, bool is_folder,
                      bool otherwise);
  // Asks about each step of the path, but for those within its first `taken` bytes.
  [[nodiscard]] bool is_excluded(std::string_view path, bool is_folder,
                                 std::size_t taken = 0) const;
  [[nodiscard]] bool is_last_step_excluded(std::string_view path, bool is_folder) const;

  std::vector<Rule> include_;
  std::vector<Rule> exclude_;
};

}  // namespace verbatim
