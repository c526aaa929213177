// Every test of the tools on anchor.exe, but for those that need Linux or that Wine cannot show.
const { testSuite } = require('../wine_suites');

testSuite('check', { except: ['nondeterminism: an address'] }); // Wine gives every run the same ones.
testSuite('kit');
testSuite('watch');
testSuite('new', { except: ['it does not write through a link'] }); // Wine hides a broken one.
testSuite('explore', { except: ['a command runs once', 'what a job has found'] }); // They need a Unix shell.
testSuite('export', {
  except: [
    // They know where a Linux export lies, and what it is made of.
    'an export runs without its folder',
    'an export keeps the saves',
    'an export never replaces',
    'a zip appended by hand',
    'a missing runtime',
    'links are followed', // Wine hides a broken one.
    'a failed or interrupted export', // ulimit
  ],
});
testSuite('replay', {
  except: [
    'the printed hint can be pasted', // Into a Unix shell.
    'what is gated gives the recorded answers', // It runs commands in one.
    'a recording survives an interrupt', // Signals
    'dates are those of the recorded time zone', // Windows reads TZ in another way.
    'a crash leaves a traceback', // It counts on there being no display.
  ],
});
testSuite('overlay', { inTurn: true });
testSuite('cli', {
  inTurn: true,
  except: [
    'a video keeps its proportions', // There is no ffmpeg.exe.
    'under ulimit -v',
    'an error in main, update or draw', // It counts on there being no display.
    'the first window fits the screen', // Wine knows only the screen that it was started on.
    'an exported game that cannot start', // windows_test.js has its like.
  ],
});
