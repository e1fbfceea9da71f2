// The sources that a plugin is tried on.
#pragma once

#include <string>
#include <vector>

namespace verbatim::check {

struct Sample {
  std::string bytes;
  std::string name;
  std::string label;  // Says how to make it, such as "the first 12 bytes of a.txt".
};

// Sources that any adapter must cope with, whatever its format.
std::vector<Sample> generic_samples();

// Starts of the sample: every short one, and some longer ones.
std::vector<Sample> truncations_of(const Sample& sample);

// Copies with one edit each, the same on every run: anywhere in the sample, or in the start of a
// long one; and near its end, where a ZIP file keeps its directory.
std::vector<Sample> mutations_of(const Sample& sample);

}  // namespace verbatim::check
