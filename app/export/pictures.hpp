#pragma once

#include "app/export/job.hpp"

namespace nimstep::exporting {

enum class PictureFormat { png, svg };

/// Writes the job's last step, or a file for each step if the name has a place for a number.
/// Every name is checked first. After a stop, the files that were finished stay.
void write_pictures(const ExportJob& job, PictureFormat format, Size size,
                    const Progress& progress);

}  // namespace nimstep::exporting
