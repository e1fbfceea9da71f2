// Working through many sources: finding them, and using all cores without changing their order.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/error.hpp>
#include <verbatim/export.hpp>
#include <verbatim/source.hpp>

namespace verbatim {

// A source that has been named or found, and not read yet.
struct VERBATIM_API Input {
  enum class Kind { file, standard_input, stored };

  Kind kind = Kind::file;
  std::string name;                 // A path, "-" or "sha256:...".
  bool in_folder = false;           // Found by walking a folder.
  std::optional<Error> error = {};  // Why it cannot be read, if the walk could already tell.

  // Reads a file or standard input; throws an io Error. A stored source is read by its Store.
  [[nodiscard]] Source read(const Limits& limits = {}) const;
};

struct WalkOptions {
  bool hidden = false;     // Also take entries whose names start with a dot.
  std::string store = {};  // A store to leave out, with its journal files.
  // Patterns as in .gitignore, for paths below a folder. With `include`, a file must match one.
  std::vector<std::string> include = {};
  std::vector<std::string> exclude = {};
  bool follow_links = false;  // Also those that lead out of the folder that was named.
};

// About an entry of a folder that a walk has passed over.
struct WalkWarning {
  std::string path;
  Warning warning;
};

// Turns arguments into inputs. A folder is walked in byte order of its names, without hidden
// entries or links that lead out of it, and no folder in it twice. An entry that cannot be read, or
// is no regular file, has an `error`.
class VERBATIM_API Walk {
 public:
  explicit Walk(std::vector<std::string> arguments, WalkOptions options = {});
  Walk(Walk&& other) noexcept;
  Walk& operator=(Walk&& other) noexcept;
  ~Walk();

  std::optional<Input> next();
  // Whether `exclude` leaves out a file inside the last input, such as "in.zip!/a.txt". If so, it
  // is counted.
  bool leaves_out_member(std::string_view path);

  // How many entries have been left out, by cause: "excluded", "hidden", "linked-folder",
  // "outside-link" or "store".
  [[nodiscard]] const std::map<std::string, std::uint64_t>& left_out() const;
  // One for each "outside-link" so far.
  [[nodiscard]] const std::vector<WalkWarning>& warnings() const;
  [[nodiscard]] const WalkOptions& options() const;
  // The arguments so far that were folders, and could be listed.
  [[nodiscard]] const std::vector<std::string>& folders() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

// The second half of a task. These run one at a time, in the order of their tasks.
using Finish = std::function<void()>;
// Returns once every earlier task has finished. From then on the task may do what a Finish may.
using WaitForTurn = std::function<void()>;
// The first half of a task. These run at the same time, on any thread.
using Task = std::function<Finish(const WaitForTurn&)>;

// Runs the tasks that `next` gives, one call at a time, until it gives an empty one. `jobs` is the
// number of threads, or 0 for one a core. Only a bounded number of tasks is under way. The first
// exception ends the run and is thrown again here; no later task finishes.
VERBATIM_API void run_in_order(unsigned jobs, const std::function<Task()>& next);

}  // namespace verbatim
