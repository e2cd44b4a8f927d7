// The streaming writer alone. The package's entry would also bundle its readers, at twice the size.
declare module 'exceljs/lib/stream/xlsx/workbook-writer.js' {
  import { stream } from 'exceljs';

  export default stream.xlsx.WorkbookWriter;
}
