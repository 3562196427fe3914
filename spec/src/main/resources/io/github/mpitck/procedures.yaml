# The C procedures of MPI, by the version that brought them.
#
#   removed             the first version without them
#   macroBefore         the first version in which they may not be macros (section 18.2.1)
#   outsideStandardAbi  the standard ABI leaves them out (sections 20.2.1 and 20.4)
#   optional            why a library's not exporting them proves nothing

- since: "1.0"
  names: >-
    MPI_Abort MPI_Allgather MPI_Allgatherv MPI_Allreduce MPI_Alltoall MPI_Alltoallv MPI_Barrier
    MPI_Bcast MPI_Bsend MPI_Bsend_init MPI_Buffer_attach MPI_Buffer_detach MPI_Cancel
    MPI_Cart_coords MPI_Cart_create MPI_Cart_get MPI_Cart_map MPI_Cart_rank MPI_Cart_shift
    MPI_Cart_sub MPI_Cartdim_get MPI_Comm_compare MPI_Comm_create MPI_Comm_dup MPI_Comm_free
    MPI_Comm_group MPI_Comm_rank MPI_Comm_remote_group MPI_Comm_remote_size MPI_Comm_size
    MPI_Comm_split MPI_Comm_test_inter MPI_Dims_create MPI_Errhandler_free MPI_Error_class
    MPI_Error_string MPI_Finalize MPI_Gather MPI_Gatherv MPI_Get_count MPI_Get_elements
    MPI_Get_processor_name MPI_Graph_create MPI_Graph_get MPI_Graph_map MPI_Graph_neighbors
    MPI_Graph_neighbors_count MPI_Graphdims_get MPI_Group_compare MPI_Group_difference
    MPI_Group_excl MPI_Group_free MPI_Group_incl MPI_Group_intersection MPI_Group_range_excl
    MPI_Group_range_incl MPI_Group_rank MPI_Group_size MPI_Group_translate_ranks MPI_Group_union
    MPI_Ibsend MPI_Init MPI_Initialized MPI_Intercomm_create MPI_Intercomm_merge MPI_Iprobe
    MPI_Irecv MPI_Irsend MPI_Isend MPI_Issend MPI_Op_create MPI_Op_free MPI_Pack MPI_Pack_size
    MPI_Pcontrol MPI_Probe MPI_Recv MPI_Recv_init MPI_Reduce MPI_Reduce_scatter MPI_Request_free
    MPI_Rsend MPI_Rsend_init MPI_Scan MPI_Scatter MPI_Scatterv MPI_Send MPI_Send_init MPI_Sendrecv
    MPI_Sendrecv_replace MPI_Ssend MPI_Ssend_init MPI_Start MPI_Startall MPI_Test MPI_Test_cancelled
    MPI_Testall MPI_Testany MPI_Testsome MPI_Topo_test MPI_Type_commit MPI_Type_contiguous
    MPI_Type_free MPI_Type_indexed MPI_Type_size MPI_Type_vector MPI_Unpack MPI_Wait MPI_Waitall
    MPI_Waitany MPI_Waitsome

- since: "1.0"
  macroBefore: "4.1"
  names: >-
    MPI_Wtick MPI_Wtime

- since: "1.0"
  outsideStandardAbi: true
  names: >-
    MPI_Attr_delete MPI_Attr_get MPI_Attr_put MPI_Keyval_create MPI_Keyval_free

- since: "1.0"
  removed: "3.0"
  names: >-
    MPI_Address MPI_Errhandler_create MPI_Errhandler_get MPI_Errhandler_set MPI_Type_extent
    MPI_Type_hindexed MPI_Type_hvector MPI_Type_lb MPI_Type_struct MPI_Type_ub

- since: "1.2"
  names: >-
    MPI_Get_version

- since: "2.0"
  names: >-
    MPI_Accumulate MPI_Add_error_class MPI_Add_error_code MPI_Add_error_string MPI_Alloc_mem
    MPI_Alltoallw MPI_Close_port MPI_Comm_accept MPI_Comm_call_errhandler MPI_Comm_connect
    MPI_Comm_create_errhandler MPI_Comm_create_keyval MPI_Comm_delete_attr MPI_Comm_disconnect
    MPI_Comm_free_keyval MPI_Comm_get_attr MPI_Comm_get_errhandler MPI_Comm_get_name
    MPI_Comm_get_parent MPI_Comm_join MPI_Comm_set_attr MPI_Comm_set_errhandler MPI_Comm_set_name
    MPI_Comm_spawn MPI_Comm_spawn_multiple MPI_Exscan MPI_File_call_errhandler MPI_File_close
    MPI_File_create_errhandler MPI_File_delete MPI_File_get_amode MPI_File_get_atomicity
    MPI_File_get_byte_offset MPI_File_get_errhandler MPI_File_get_group MPI_File_get_info
    MPI_File_get_position MPI_File_get_position_shared MPI_File_get_size MPI_File_get_type_extent
    MPI_File_get_view MPI_File_iread MPI_File_iread_at MPI_File_iread_shared MPI_File_iwrite
    MPI_File_iwrite_at MPI_File_iwrite_shared MPI_File_open MPI_File_preallocate MPI_File_read
    MPI_File_read_all MPI_File_read_all_begin MPI_File_read_all_end MPI_File_read_at
    MPI_File_read_at_all MPI_File_read_at_all_begin MPI_File_read_at_all_end MPI_File_read_ordered
    MPI_File_read_ordered_begin MPI_File_read_ordered_end MPI_File_read_shared MPI_File_seek
    MPI_File_seek_shared MPI_File_set_atomicity MPI_File_set_errhandler MPI_File_set_info
    MPI_File_set_size MPI_File_set_view MPI_File_sync MPI_File_write MPI_File_write_all
    MPI_File_write_all_begin MPI_File_write_all_end MPI_File_write_at MPI_File_write_at_all
    MPI_File_write_at_all_begin MPI_File_write_at_all_end MPI_File_write_ordered
    MPI_File_write_ordered_begin MPI_File_write_ordered_end MPI_File_write_shared MPI_Finalized
    MPI_Free_mem MPI_Get MPI_Get_address MPI_Grequest_complete MPI_Grequest_start MPI_Info_create
    MPI_Info_delete MPI_Info_dup MPI_Info_free MPI_Info_get MPI_Info_get_nkeys MPI_Info_get_nthkey
    MPI_Info_get_valuelen MPI_Info_set MPI_Init_thread MPI_Is_thread_main MPI_Lookup_name
    MPI_Open_port MPI_Pack_external MPI_Pack_external_size MPI_Publish_name MPI_Put MPI_Query_thread
    MPI_Register_datarep MPI_Request_get_status MPI_Status_set_cancelled MPI_Status_set_elements
    MPI_Type_create_darray MPI_Type_create_f90_complex MPI_Type_create_f90_integer
    MPI_Type_create_f90_real MPI_Type_create_hindexed MPI_Type_create_hvector
    MPI_Type_create_indexed_block MPI_Type_create_keyval MPI_Type_create_resized
    MPI_Type_create_struct MPI_Type_create_subarray MPI_Type_delete_attr MPI_Type_dup
    MPI_Type_free_keyval MPI_Type_get_attr MPI_Type_get_contents MPI_Type_get_envelope
    MPI_Type_get_extent MPI_Type_get_name MPI_Type_get_true_extent MPI_Type_match_size
    MPI_Type_set_attr MPI_Type_set_name MPI_Unpack_external MPI_Unpublish_name
    MPI_Win_call_errhandler MPI_Win_complete MPI_Win_create MPI_Win_create_errhandler
    MPI_Win_create_keyval MPI_Win_delete_attr MPI_Win_fence MPI_Win_free MPI_Win_free_keyval
    MPI_Win_get_attr MPI_Win_get_errhandler MPI_Win_get_group MPI_Win_get_name MPI_Win_lock
    MPI_Win_post MPI_Win_set_attr MPI_Win_set_errhandler MPI_Win_set_name MPI_Win_start MPI_Win_test
    MPI_Win_unlock MPI_Win_wait

- since: "2.0"
  macroBefore: "4.1"
  outsideStandardAbi: true
  names: >-
    MPI_Comm_c2f MPI_Comm_f2c MPI_Errhandler_c2f MPI_Errhandler_f2c MPI_File_c2f MPI_File_f2c
    MPI_Group_c2f MPI_Group_f2c MPI_Info_c2f MPI_Info_f2c MPI_Op_c2f MPI_Op_f2c MPI_Request_c2f
    MPI_Request_f2c MPI_Type_c2f MPI_Type_f2c MPI_Win_c2f MPI_Win_f2c

- since: "2.0"
  outsideStandardAbi: true
  names: >-
    MPI_Status_c2f MPI_Status_f2c

- since: "2.2"
  names: >-
    MPI_Dist_graph_create MPI_Dist_graph_create_adjacent MPI_Dist_graph_neighbors
    MPI_Dist_graph_neighbors_count MPI_Op_commutative MPI_Reduce_local MPI_Reduce_scatter_block

- since: "3.0"
  names: >-
    MPI_Comm_create_group MPI_Comm_dup_with_info MPI_Comm_get_info MPI_Comm_idup MPI_Comm_set_info
    MPI_Comm_split_type MPI_Compare_and_swap MPI_Fetch_and_op MPI_Get_accumulate MPI_Get_elements_x
    MPI_Get_library_version MPI_Iallgather MPI_Iallgatherv MPI_Iallreduce MPI_Ialltoall
    MPI_Ialltoallv MPI_Ialltoallw MPI_Ibarrier MPI_Ibcast MPI_Iexscan MPI_Igather MPI_Igatherv
    MPI_Improbe MPI_Imrecv MPI_Ineighbor_allgather MPI_Ineighbor_allgatherv MPI_Ineighbor_alltoall
    MPI_Ineighbor_alltoallv MPI_Ineighbor_alltoallw MPI_Ireduce MPI_Ireduce_scatter
    MPI_Ireduce_scatter_block MPI_Iscan MPI_Iscatter MPI_Iscatterv MPI_Mprobe MPI_Mrecv
    MPI_Neighbor_allgather MPI_Neighbor_allgatherv MPI_Neighbor_alltoall MPI_Neighbor_alltoallv
    MPI_Neighbor_alltoallw MPI_Raccumulate MPI_Rget MPI_Rget_accumulate MPI_Rput
    MPI_Status_set_elements_x MPI_T_category_changed MPI_T_category_get_categories
    MPI_T_category_get_cvars MPI_T_category_get_info MPI_T_category_get_num MPI_T_category_get_pvars
    MPI_T_cvar_get_info MPI_T_cvar_get_num MPI_T_cvar_handle_alloc MPI_T_cvar_handle_free
    MPI_T_cvar_read MPI_T_cvar_write MPI_T_enum_get_info MPI_T_enum_get_item MPI_T_finalize
    MPI_T_init_thread MPI_T_pvar_get_info MPI_T_pvar_get_num MPI_T_pvar_handle_alloc
    MPI_T_pvar_handle_free MPI_T_pvar_read MPI_T_pvar_readreset MPI_T_pvar_reset
    MPI_T_pvar_session_create MPI_T_pvar_session_free MPI_T_pvar_start MPI_T_pvar_stop
    MPI_T_pvar_write MPI_Type_create_hindexed_block MPI_Type_get_extent_x MPI_Type_get_true_extent_x
    MPI_Type_size_x MPI_Win_allocate MPI_Win_allocate_shared MPI_Win_attach MPI_Win_create_dynamic
    MPI_Win_detach MPI_Win_flush MPI_Win_flush_all MPI_Win_flush_local MPI_Win_flush_local_all
    MPI_Win_get_info MPI_Win_lock_all MPI_Win_set_info MPI_Win_shared_query MPI_Win_sync
    MPI_Win_unlock_all

- since: "3.0"
  macroBefore: "4.1"
  outsideStandardAbi: true
  names: >-
    MPI_Message_c2f MPI_Message_f2c

- since: "3.0"
  outsideStandardAbi: true
  optional: it may be in the Fortran library, which the kit does not load
  names: >-
    MPI_Status_c2f08 MPI_Status_f082c MPI_Status_f082f MPI_Status_f2f08

- since: "3.1"
  names: >-
    MPI_File_iread_all MPI_File_iread_at_all MPI_File_iwrite_all MPI_File_iwrite_at_all
    MPI_T_category_get_index MPI_T_cvar_get_index MPI_T_pvar_get_index

- since: "3.1"
  optional: it may be a macro (section 2.6.4)
  names: >-
    MPI_Aint_add MPI_Aint_diff

- since: "4.0"
  names: >-
    MPI_Accumulate_c MPI_Allgather_c MPI_Allgather_init MPI_Allgather_init_c MPI_Allgatherv_c
    MPI_Allgatherv_init MPI_Allgatherv_init_c MPI_Allreduce_c MPI_Allreduce_init
    MPI_Allreduce_init_c MPI_Alltoall_c MPI_Alltoall_init MPI_Alltoall_init_c MPI_Alltoallv_c
    MPI_Alltoallv_init MPI_Alltoallv_init_c MPI_Alltoallw_c MPI_Alltoallw_init MPI_Alltoallw_init_c
    MPI_Barrier_init MPI_Bcast_c MPI_Bcast_init MPI_Bcast_init_c MPI_Bsend_c MPI_Bsend_init_c
    MPI_Buffer_attach_c MPI_Buffer_detach_c MPI_Comm_create_from_group MPI_Comm_idup_with_info
    MPI_Exscan_c MPI_Exscan_init MPI_Exscan_init_c MPI_File_get_type_extent_c MPI_File_iread_all_c
    MPI_File_iread_at_all_c MPI_File_iread_at_c MPI_File_iread_c MPI_File_iread_shared_c
    MPI_File_iwrite_all_c MPI_File_iwrite_at_all_c MPI_File_iwrite_at_c MPI_File_iwrite_c
    MPI_File_iwrite_shared_c MPI_File_read_all_begin_c MPI_File_read_all_c
    MPI_File_read_at_all_begin_c MPI_File_read_at_all_c MPI_File_read_at_c MPI_File_read_c
    MPI_File_read_ordered_begin_c MPI_File_read_ordered_c MPI_File_read_shared_c
    MPI_File_write_all_begin_c MPI_File_write_all_c MPI_File_write_at_all_begin_c
    MPI_File_write_at_all_c MPI_File_write_at_c MPI_File_write_c MPI_File_write_ordered_begin_c
    MPI_File_write_ordered_c MPI_File_write_shared_c MPI_Gather_c MPI_Gather_init MPI_Gather_init_c
    MPI_Gatherv_c MPI_Gatherv_init MPI_Gatherv_init_c MPI_Get_accumulate_c MPI_Get_c MPI_Get_count_c
    MPI_Get_elements_c MPI_Group_from_session_pset MPI_Iallgather_c MPI_Iallgatherv_c
    MPI_Iallreduce_c MPI_Ialltoall_c MPI_Ialltoallv_c MPI_Ialltoallw_c MPI_Ibcast_c MPI_Ibsend_c
    MPI_Iexscan_c MPI_Igather_c MPI_Igatherv_c MPI_Imrecv_c MPI_Ineighbor_allgather_c
    MPI_Ineighbor_allgatherv_c MPI_Ineighbor_alltoall_c MPI_Ineighbor_alltoallv_c
    MPI_Ineighbor_alltoallw_c MPI_Info_create_env MPI_Info_get_string
    MPI_Intercomm_create_from_groups MPI_Irecv_c MPI_Ireduce_c MPI_Ireduce_scatter_block_c
    MPI_Ireduce_scatter_c MPI_Irsend_c MPI_Iscan_c MPI_Iscatter_c MPI_Iscatterv_c MPI_Isend_c
    MPI_Isendrecv MPI_Isendrecv_c MPI_Isendrecv_replace MPI_Isendrecv_replace_c MPI_Issend_c
    MPI_Mrecv_c MPI_Neighbor_allgather_c MPI_Neighbor_allgather_init MPI_Neighbor_allgather_init_c
    MPI_Neighbor_allgatherv_c MPI_Neighbor_allgatherv_init MPI_Neighbor_allgatherv_init_c
    MPI_Neighbor_alltoall_c MPI_Neighbor_alltoall_init MPI_Neighbor_alltoall_init_c
    MPI_Neighbor_alltoallv_c MPI_Neighbor_alltoallv_init MPI_Neighbor_alltoallv_init_c
    MPI_Neighbor_alltoallw_c MPI_Neighbor_alltoallw_init MPI_Neighbor_alltoallw_init_c
    MPI_Op_create_c MPI_Pack_c MPI_Pack_external_c MPI_Pack_external_size_c MPI_Pack_size_c
    MPI_Parrived MPI_Pready MPI_Pready_list MPI_Pready_range MPI_Precv_init MPI_Psend_init MPI_Put_c
    MPI_Raccumulate_c MPI_Recv_c MPI_Recv_init_c MPI_Reduce_c MPI_Reduce_init MPI_Reduce_init_c
    MPI_Reduce_local_c MPI_Reduce_scatter_block_c MPI_Reduce_scatter_block_init
    MPI_Reduce_scatter_block_init_c MPI_Reduce_scatter_c MPI_Reduce_scatter_init
    MPI_Reduce_scatter_init_c MPI_Register_datarep_c MPI_Rget_accumulate_c MPI_Rget_c MPI_Rput_c
    MPI_Rsend_c MPI_Rsend_init_c MPI_Scan_c MPI_Scan_init MPI_Scan_init_c MPI_Scatter_c
    MPI_Scatter_init MPI_Scatter_init_c MPI_Scatterv_c MPI_Scatterv_init MPI_Scatterv_init_c
    MPI_Send_c MPI_Send_init_c MPI_Sendrecv_c MPI_Sendrecv_replace_c MPI_Session_call_errhandler
    MPI_Session_create_errhandler MPI_Session_finalize MPI_Session_get_errhandler
    MPI_Session_get_info MPI_Session_get_nth_pset MPI_Session_get_num_psets
    MPI_Session_get_pset_info MPI_Session_init MPI_Session_set_errhandler MPI_Ssend_c
    MPI_Ssend_init_c MPI_T_category_get_events MPI_T_category_get_num_events
    MPI_T_event_callback_get_info MPI_T_event_callback_set_info MPI_T_event_copy
    MPI_T_event_get_index MPI_T_event_get_info MPI_T_event_get_num MPI_T_event_get_source
    MPI_T_event_get_timestamp MPI_T_event_handle_alloc MPI_T_event_handle_free
    MPI_T_event_handle_get_info MPI_T_event_handle_set_info MPI_T_event_read
    MPI_T_event_register_callback MPI_T_event_set_dropped_handler MPI_T_source_get_info
    MPI_T_source_get_num MPI_T_source_get_timestamp MPI_Type_contiguous_c MPI_Type_create_darray_c
    MPI_Type_create_hindexed_block_c MPI_Type_create_hindexed_c MPI_Type_create_hvector_c
    MPI_Type_create_indexed_block_c MPI_Type_create_resized_c MPI_Type_create_struct_c
    MPI_Type_create_subarray_c MPI_Type_get_contents_c MPI_Type_get_envelope_c MPI_Type_get_extent_c
    MPI_Type_get_true_extent_c MPI_Type_indexed_c MPI_Type_size_c MPI_Type_vector_c MPI_Unpack_c
    MPI_Unpack_external_c MPI_Win_allocate_c MPI_Win_allocate_shared_c MPI_Win_create_c
    MPI_Win_shared_query_c

- since: "4.0"
  macroBefore: "4.1"
  outsideStandardAbi: true
  names: >-
    MPI_Session_c2f MPI_Session_f2c

- since: "4.1"
  names: >-
    MPI_Buffer_flush MPI_Buffer_iflush MPI_Comm_attach_buffer MPI_Comm_attach_buffer_c
    MPI_Comm_detach_buffer MPI_Comm_detach_buffer_c MPI_Comm_flush_buffer MPI_Comm_iflush_buffer
    MPI_Get_hw_resource_info MPI_Remove_error_class MPI_Remove_error_code MPI_Remove_error_string
    MPI_Request_get_status_all MPI_Request_get_status_any MPI_Request_get_status_some
    MPI_Session_attach_buffer MPI_Session_attach_buffer_c MPI_Session_detach_buffer
    MPI_Session_detach_buffer_c MPI_Session_flush_buffer MPI_Session_iflush_buffer
    MPI_Status_get_error MPI_Status_get_source MPI_Status_get_tag MPI_Status_set_elements_c
    MPI_Status_set_error MPI_Status_set_source MPI_Status_set_tag MPI_Type_get_value_index

- since: "5.0"
  names: >-
    MPI_Abi_get_fortran_booleans MPI_Abi_get_fortran_info MPI_Abi_get_info MPI_Abi_get_version
    MPI_Abi_set_fortran_booleans MPI_Abi_set_fortran_info MPI_Comm_fromint MPI_Comm_toint
    MPI_Errhandler_fromint MPI_Errhandler_toint MPI_File_fromint MPI_File_toint MPI_Group_fromint
    MPI_Group_toint MPI_Info_fromint MPI_Info_toint MPI_Message_fromint MPI_Message_toint
    MPI_Op_fromint MPI_Op_toint MPI_Request_fromint MPI_Request_toint MPI_Session_fromint
    MPI_Session_toint MPI_Type_fromint MPI_Type_toint MPI_Win_fromint MPI_Win_toint
