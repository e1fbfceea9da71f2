#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <boost/filesystem.hpp>
#include <set>
#include <verbatim/batch.hpp>
#include <verbatim/remedy.hpp>

#include "batch/path_filter.hpp"
#include "system/file.hpp"
#include "system/path.hpp"
#include "system/store_files.hpp"

namespace verbatim {

namespace fs = boost::filesystem;

Source Input::read(const Limits& limits) const {
  if (error) throw Error(*error);
  if (kind == Kind::stored) throw Error(ErrorKind::usage, "usage", "is an id, and needs a store");
  if (kind == Kind::standard_input) return Source::from_descriptor(STDIN_FILENO, name, limits);
  return Source::from_file(name, limits);
}

class Walk::State {
 public:
  State(std::vector<std::string> arguments, WalkOptions given)
      : options(std::move(given)),
        arguments_(std::move(arguments)),
        filter_(options.include, options.exclude, PathFilter::Start::at_top) {
    std::reverse(arguments_.begin(), arguments_.end());
    boost::system::error_code ignored;
    if (!options.store.empty()) store_ = fs::weakly_canonical(fs::absolute(options.store), ignored);
  }

  std::optional<Input> next() {
    std::optional<Input> input;
    while (!input && !(folders_.empty() && arguments_.empty())) {
      if (folders_.empty()) {
        input = visit_argument(take_last(arguments_));
      } else if (folders_.back().names.empty()) {
        folders_.pop_back();
      } else {
        const std::string name = take_last(folders_.back().names);
        input = visit_entry(folders_.back().path / name, name);
      }
    }
    if (input) last_ = input->in_folder ? below_top(input->name) : file_name_of(input->name);
    return input;
  }

  bool leaves_out_member(std::string_view path) {
    const bool is_excluded = filter_.excludes_member(last_, path);
    if (is_excluded) leave_out("excluded");
    return is_excluded;
  }

  const WalkOptions options;
  std::map<std::string, std::uint64_t> left_out;
  std::vector<WalkWarning> warnings;
  std::vector<std::string> tops;

 private:
  struct Folder {
    fs::path path;
    std::vector<std::string> names;  // Those still to visit, the next one last.
  };

  static std::string take_last(std::vector<std::string>& names) {
    std::string last = std::move(names.back());
    names.pop_back();
    return last;
  }

  std::optional<Input> visit_argument(std::string argument) {
    if (argument == "-") return Input{Input::Kind::standard_input, std::move(argument)};
    if (argument.starts_with("sha256:")) return Input{Input::Kind::stored, std::move(argument)};
    boost::system::error_code ignored;
    if (!fs::is_directory(argument, ignored)) return Input{Input::Kind::file, std::move(argument)};
    real_top_ = as_folder(real_path(argument));
    entered_.clear();
    std::optional<Input> failure = enter(argument);
    if (!failure) tops.push_back(std::move(argument));
    return failure;
  }

  std::optional<Input> visit_entry(const fs::path& path, const std::string& name) {
    if (is_store(path, name)) return leave_out("store");
    if (name.starts_with('.') && !options.hidden) return leave_out("hidden");

    struct stat status {};
    if (::lstat(path.c_str(), &status) != 0) return failed(path, system_error("cannot be read"));
    const bool is_link = S_ISLNK(status.st_mode);
    const int fault = is_link && ::stat(path.c_str(), &status) != 0 ? errno : 0;
    const bool is_folder = S_ISDIR(status.st_mode);
    if (!is_chosen(path, is_folder)) return leave_out("excluded");
    if (fault != 0) return failed(path, system_error("is a link that cannot be followed", fault));
    if (is_link) {
      const bool leads_out = !as_folder(real_path(path.string())).starts_with(real_top_);
      if (leads_out && !options.follow_links) return leave_out_link(path);
      if (is_folder && !leads_out) return leave_out("linked-folder");
    }
    if (is_folder) {
      if (options.follow_links && !entered_.emplace(status.st_dev, status.st_ino).second) {
        return leave_out("linked-folder");
      }
      return enter(path);
    }
    if (S_ISREG(status.st_mode)) return Input{Input::Kind::file, path.string(), true};
    const std::string what = S_ISFIFO(status.st_mode)   ? "a FIFO"
                             : S_ISSOCK(status.st_mode) ? "a socket"
                                                        : "a device";
    return failed(path, {ErrorKind::io, "not-a-file", "is " + what + ", not a regular file"});
  }

  std::optional<Input> enter(const fs::path& path) {
    Folder folder{path, {}};
    boost::system::error_code error;
    for (fs::directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
      folder.names.push_back(entry->path().filename().string());
    }
    if (error) return failed(path, system_error("cannot be listed", error.value()));
    std::sort(folder.names.rbegin(), folder.names.rend());
    folders_.push_back(std::move(folder));
    return std::nullopt;
  }

  static std::string_view file_name_of(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
  }

  [[nodiscard]] std::string_view below_top(std::string_view path) const {
    path.remove_prefix(tops.back().size());
    if (path.starts_with('/')) path.remove_prefix(1);
    return path;
  }

  [[nodiscard]] bool is_chosen(const fs::path& path, bool is_folder) const {
    const std::string_view below = below_top(path.native());
    return is_folder ? filter_.enters_folder(below) : filter_.takes_file(below);
  }

  [[nodiscard]] bool is_store(const fs::path& path, std::string_view name) const {
    boost::system::error_code ignored;
    return is_name_of_store_file(name, store_.filename().native()) &&
           fs::equivalent(path.parent_path(), store_.parent_path(), ignored);
  }

  std::optional<Input> leave_out(const char* cause) {
    ++left_out[cause];
    return std::nullopt;
  }

  std::optional<Input> leave_out_link(const fs::path& path) {
    warnings.push_back(
        {path.string(),
         {"outside-link", "it is a link that leads out of " + tops.back() + ", and is not read; " +
                              mention(Remedy::follow_links) + " follows it"}});
    return leave_out("outside-link");
  }

  static Input failed(const fs::path& path, Error error) {
    return {Input::Kind::file, path.string(), true, std::move(error)};
  }

  std::vector<std::string> arguments_;  // Those still to visit, the next one last.
  std::vector<Folder> folders_;
  std::string real_top_;  // The last of `tops`, without links and with a final slash.
  std::set<std::pair<dev_t, ino_t>> entered_;  // Below that, if links are followed.
  std::string last_;                           // The last input, as patterns see it.
  PathFilter filter_;
  fs::path store_;
};

Walk::Walk(std::vector<std::string> arguments, WalkOptions options)
    : state_(std::make_unique<State>(std::move(arguments), std::move(options))) {}
Walk::Walk(Walk&& other) noexcept = default;
Walk& Walk::operator=(Walk&& other) noexcept = default;
Walk::~Walk() = default;

std::optional<Input> Walk::next() { return state_->next(); }
bool Walk::leaves_out_member(std::string_view path) { return state_->leaves_out_member(path); }
const std::map<std::string, std::uint64_t>& Walk::left_out() const { return state_->left_out; }
const std::vector<WalkWarning>& Walk::warnings() const { return state_->warnings; }
const WalkOptions& Walk::options() const { return state_->options; }
const std::vector<std::string>& Walk::folders() const { return state_->tops; }

}  // namespace verbatim
