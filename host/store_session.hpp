// What the commands that work on a store share: opening it, Ctrl-C, failures and the exit code.
#pragma once

#include <functional>
#include <string>
#include <verbatim/store.hpp>

#include "command.hpp"

namespace verbatim::cli {

class StoreSession {
 public:
  enum class Missing { refuse, create };

  // Opens the store, does the work, and returns the highest exit code. On Ctrl-C it closes the
  // store, and then ends the program by that signal, as a shell expects.
  static int run(const Arguments& arguments, Missing missing,
                 const std::function<void(StoreSession&)>& work);

  [[nodiscard]] const Store& store() const { return store_; }
  [[nodiscard]] bool prints_json() const { return prints_json_; }

  // Prints the fields of a record that --fields asks for.
  void print_selected(const Record& record) const;
  // A line for people. It goes to standard error if standard output is JSON.
  void summarize(const std::string& line) const;

  // Reports the failure of one source: in a record too, if the output is JSON.
  void fail(const std::string& source, const Error& error);
  [[nodiscard]] TakeProblem failures();
  void raise_exit_code(int code);

 private:
  StoreSession(const Arguments& arguments, Missing missing);

  bool prints_json_;
  RecordOptions record_options_;
  Store store_;
  int exit_code_ = 0;
};

// Whether an Error stands for Ctrl-C, and so must end the command.
bool is_interruption(const Error& error);

// The first digits of an id, which are enough to use it.
std::string short_id(const std::string& id);

}  // namespace verbatim::cli
