// The checks that a plugin with a sound descriptor is put through. Each starts its own worker, and
// returns what it has tried or throws a Violation.
#pragma once

#include <string>
#include <vector>

#include "check/trial.hpp"

namespace verbatim::check {

struct Samples {
  std::size_t given = 0;
  std::vector<Sample> all;       // The given ones, and then the generic ones.
  std::vector<Sample> accepted;  // Those of all that the plugin can be asked to open.
};

std::string check_detection(const Subject& subject, const Samples& samples);
std::string check_answers(const Subject& subject, const Samples& samples);
std::string check_origins(const Subject& subject, const Samples& samples);
std::string check_declines(const Subject& subject, const Samples& samples);
std::string check_determinism(const Subject& subject, const Samples& samples);
std::string check_one_pass(const Subject& subject, const Samples& samples);
std::string check_early_stop(const Subject& subject, const Samples& samples);
std::string check_limits(const Subject& subject, const Samples& samples);
std::string check_truncation(const Subject& subject, const Samples& samples);
std::string check_mutation(const Subject& subject, const Samples& samples);
std::string check_threads(const Subject& subject, const Samples& samples);

// Fails the trial unless the answers to the subject's questions are the same.
void require_same(const Subject& subject, const Trial& trial, const std::vector<Answer>& expected,
                  const std::vector<Answer>& answers, std::string_view when);

}  // namespace verbatim::check
