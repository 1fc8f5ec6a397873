#pragma once

#include "app/export/job.hpp"

namespace nimstep::exporting {

void write_page(const ExportJob& job, const Progress& progress);

/// The pictures of NAME.md go in the folder NAME-pictures, beside it.
void write_notes(const ExportJob& job, const Progress& progress);

}  // namespace nimstep::exporting
