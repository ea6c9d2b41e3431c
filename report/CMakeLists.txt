partscope_library(report
    chart.cpp check_table.cpp check_text.cpp checksum.cpp colour_maps.cpp deviation_painting.cpp distance_ply.cpp
    histogram.cpp html_sheet.cpp inspection_sheet.cpp map_labels.cpp pdf_sheet.cpp report.cpp series.cpp
    series_sheet.cpp sheet_parts.cpp trend_plot.cpp)
target_link_libraries(partscope_report PUBLIC partscope_io partscope_render PRIVATE partscope_translations)
