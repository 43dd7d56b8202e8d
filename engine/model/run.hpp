#pragma once

#include "engine/model/record.hpp"

namespace warpscope {

// A stream of records, folded into a value.
struct Run {
  Start start;
  std::vector<Chart> charts;
  std::vector<Metric> metrics;
  std::vector<Note> notes;
  Progress progress;
  End end;

  // Points and marks for a chart or series that the run lacks are dropped.
  void apply(Record record);

  // Shows that cell's series or story in a chart, and outlines the cell on the maps that are bound
  // to it.
  void choose_cell(const std::string& chart_id, CellPlace cell);

  const Chart* chart(std::string_view id) const;
  const Metric* metric(std::string_view id) const;
  Text sentence() const;
  // Of a page that is drawn from several runs, each one's name and origin. Else null.
  const Text* origins() const;
  // The gravest first.
  std::vector<Note> findings() const;
};

// Records that fold into this run again, with the points of its curves one by one.
std::vector<Record> unfold(const Run& run);

// Where a run's numbers come from: "Measured on CPU · verified". `live` is false once it has been
// through a file.
Text describe_origin(const Run& run, bool live);
Text describe_origin(Origin origin);
Text describe_severity(Severity severity);
// As "2 × H100 + A100", from the model of each GPU.
std::string describe_gpus(const std::vector<std::string>& models);

}  // namespace warpscope
