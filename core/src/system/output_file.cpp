#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <boost/filesystem/operations.hpp>
#include <cstdio>
#include <optional>
#include <verbatim/output_file.hpp>

#include "system/file.hpp"

namespace verbatim {

namespace fs = boost::filesystem;

namespace {

// A path such as /dev/stdout leads to a file that the process has open, perhaps for appending. To
// put another in its place would lose what it holds.
std::optional<int> descriptor_behind(fs::path path) {
  constexpr int most_links = 40;
  boost::system::error_code failure;
  for (int left = most_links; left > 0 && fs::is_symlink(path, failure); --left) {
    const fs::path folder = fs::absolute(path).parent_path();
    if (fs::equivalent(folder, "/proc/self/fd", failure) ||
        fs::equivalent(folder, "/proc/thread-self/fd", failure)) {
      return std::stoi(path.filename().string());
    }
    path = fs::absolute(fs::read_symlink(path, failure), folder);
  }
  return std::nullopt;
}

}  // namespace

// The bytes go to a nameless file where the file system has those, so that not even a kill leaves
// a part behind. Elsewhere they go to a hidden name.
class OutputFile::State {
 public:
  State(const std::string& path, Readers readers) : action_("cannot write " + path) {
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (const std::optional<int> descriptor = descriptor_behind(path)) {
      file_ = File(::fcntl(*descriptor, F_DUPFD_CLOEXEC, 0));
    } else if (exists && !S_ISREG(old.st_mode)) {
      file_ = File(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    } else {
      boost::system::error_code unresolved;
      const fs::path resolved = fs::canonical(path, unresolved);  // Write through a link.
      target_ = unresolved ? fs::absolute(path) : resolved;
      if (readers == Readers::owner) {
        create(0600);
      } else if (exists) {
        create(old.st_mode & 0777U);
        if (file_) ::fchmod(file_.get(), old.st_mode & 0777U);  // The umask may have taken some.
      } else {
        create(0666);
      }
    }
    if (!file_) throw system_error(action_);
  }

  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
  }

  void write(std::string_view bytes) { write_fully(file_.get(), bytes, action_); }

  void commit() {
    if (target_.empty()) return;
    if (::fsync(file_.get()) != 0) throw system_error(action_);
    if (temporary_.empty()) {
      temporary_ = hidden_name();
      const std::string self = fmt::format("/proc/self/fd/{}", file_.get());
      if (::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
        throw system_error(action_);
      }
    }
    if (std::rename(temporary_.c_str(), target_.c_str()) != 0) throw system_error(action_);
    temporary_.clear();
    const File folder(::open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder) ::fsync(folder.get());
  }

 private:
  void create(mode_t mode) {
    if (::access("/proc/self/fd", X_OK) == 0) {
      file_ = File(::open(target_.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode));
      if (file_) return;
    }
    const fs::path name = hidden_name();
    file_ = File(::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (file_) temporary_ = name;
  }

  [[nodiscard]] fs::path hidden_name() const {
    return target_.parent_path() / fs::unique_path(".verbatim-%%%%%%%%%%%%");
  }

  std::string action_;
  fs::path target_;  // Empty if it is written directly.
  fs::path temporary_;
  File file_;
};

OutputFile::OutputFile(const std::string& path, Readers readers)
    : state_(std::make_unique<State>(path, readers)) {}
OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes) { state_->write(bytes); }
void OutputFile::commit() { state_->commit(); }

}  // namespace verbatim
