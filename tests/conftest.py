import signal

# A run in the background inherits "ignore Ctrl+C", and would pass that on to the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
