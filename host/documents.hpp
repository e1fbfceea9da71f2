// What the commands that read documents share: opening them, order, failures and the exit code.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>
#include <verbatim/batch.hpp>
#include <verbatim/document.hpp>
#include <verbatim/store.hpp>

#include "command.hpp"

namespace verbatim::cli {

// What a command has to say about one document. It is held back until the document's turn.
class Answer {
 public:
  explicit Answer(const WaitForTurn& wait_for_turn) : wait_for_turn_(&wait_for_turn) {}

  void print(std::string_view bytes);
  void print_record(const Record& record);

  // Reports and counts a decline that the command has printed in a record of its own.
  void note(const Error& error) { noted_ = error; }
  // Reports that the command did not find what it was asked for, which is exit code 1.
  void not_found(std::string message) { not_found_.push_back(std::move(message)); }

 private:
  friend class Documents;

  void print_held();

  const WaitForTurn* wait_for_turn_;
  std::string held_;
  std::optional<Error> noted_;
  std::vector<std::string> not_found_;
};

// Gives the document to `answer`, which may run on several threads at once.
using Answerer = std::function<void(Document&, Answer&)>;

enum class Output { plain, json };

// Opens each file, folder entry, standard input or stored id; or with --stored each stored name. A
// failure is reported, as a record too if the output is JSON, and the rest goes on. Returns the
// highest exit code. `failed` is told of each failure too, also of a file that is passed over.
int for_each_document(const Arguments& arguments, const std::vector<std::string>& sources,
                      Output output, const Answerer& answer, const TakeProblem& failed = {});

// JSON if --json is given.
Output output_of(const Arguments& arguments);

// Opens one source, which is no folder. The message of the Error that it throws names the source.
Document open_document(const Arguments& arguments, const std::string& source);

// Names each link that the walk has not followed.
void warn_of_links(const Walk& walk);

// "3 hidden, 1 store", or nothing.
std::string list_counts(const std::map<std::string, std::uint64_t>& counts);

}  // namespace verbatim::cli
