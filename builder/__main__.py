from builder.node import install_packages

install_packages()
