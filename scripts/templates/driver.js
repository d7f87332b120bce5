// Runs the solution.js that is its argument on standard input, for a case that is not JSON.
const fs = require('fs');
const vm = require('vm');

// An empty context proves that the file needs nothing of Node.
const file = vm.createContext({});
vm.runInContext(fs.readFileSync(process.argv[2], 'utf8'), file);
console.log(file.runRust(fs.readFileSync(0, 'utf8')));
